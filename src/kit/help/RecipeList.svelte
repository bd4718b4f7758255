<!-- The legend: what makes each special tile in this game, and what it does. -->
<script lang="ts">
  import { t } from '../../platform/language/t';
  import { kindName } from '../../platform/words/tiles';
  import TileArt from '../art/TileArt.svelte';
  import { recipesUnder } from './recipes';
  import type { Session } from '../session/session.svelte';

  const { session }: { session: Session } = $props();
  const laws = $derived(session.game.laws);
</script>

<ul class="stack">
  {#each recipesUnder(laws, session.definition.cascade) as { face, madeBy, effect } (face.kind)}
    <li class="row">
      <TileArt {face} size="2.3em" />
      <div class="grow">
        <p class="spread">
          <b>{kindName(face.kind)}</b>
          {#if madeBy}<small class="text-gold">{t(madeBy)}</small>{/if}
        </p>
        <small class="effect soft">{t(effect)}</small>
      </div>
    </li>
  {/each}
</ul>

<style>
  li {
    gap: var(--space-5);
    line-height: 1.2;
  }

  /* These are a key, not part of the play, so they hold still. */
  li :global(.ambient) {
    animation: none;
  }

  p {
    column-gap: var(--space-4);
  }

  .effect {
    display: var(--effects, block);
    margin-block-end: var(--space-1);
  }
</style>
