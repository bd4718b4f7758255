<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameScreenProps } from '../app';
  import ModeEmblem from '../art/ModeEmblem.svelte';
  import Icon from '../parts/Icon.svelte';
  import { askForHint } from './shortcuts';
  import SoundButton from './SoundButton.svelte';

  /** The children are the mode's own buttons. */
  const { app, session, children }: GameScreenProps & { children?: Snippet } = $props();
  const { definition, game } = $derived(session);
</script>

<!-- aria-disabled, because a disabled button would drop the keyboard's focus. -->
<div class="tools">
  <button class="button" aria-disabled={game.outcome !== null} onclick={() => askForHint(session)}>
    <Icon name="hint" /> Hint
  </button>
  {@render children?.()}
  <SoundButton {app} />
  {#if !definition.canUndo}
    <button class="button" onclick={() => session.send({ type: 'PAUSE' })}>
      <Icon name="pause" /> Pause
    </button>
  {/if}
  {#if !children}
    <a class="button signpost" href="#/expedition"><ModeEmblem mode="expedition" /> Expedition</a>
  {/if}
</div>

<style>
  /* For a screen with no room for the modes, where a newcomer would never see the Expedition. */
  .signpost {
    display: var(--signpost, inline-flex);
    --emblem: 1.35rem;
  }
</style>
