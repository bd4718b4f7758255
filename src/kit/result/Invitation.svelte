<!-- Points a newcomer to a mode that they have not tried. It is shown on one result only. -->
<script lang="ts">
  import { t } from '../../platform/language/t';
  import { printRoute } from '../../platform/links/routes';
  import { sumOf } from '../../platform/profile/profile';
  import type { RunningApp } from '../app';
  import ModeEmblem from '../art/ModeEmblem.svelte';
  import StoneIcon from '../art/StoneIcon.svelte';
  import { GEM_STONES } from '../art/tile-stones';
  import { allDefinitions } from '../define-mode';
  import { isDue, markLearnt } from '../lessons';
  import Icon from '../parts/Icon.svelte';

  const { app, disabled }: { app: RunningApp; disabled: boolean } = $props();
  const { profile, settings } = $derived(app);

  const STAR = [GEM_STONES[2]];
  const LESSON = 'invitation';
  /** Names this result by the count of finished games, so that a reload brings the invitation back. */
  const thisResult = $derived(`${LESSON}:${sumOf(profile, 'games')}`);
  const mode = $derived(
    (isDue(settings, LESSON) || !isDue(settings, thisResult)) &&
      allDefinitions().find(({ invitation }) => invitation?.isNew(profile, settings)),
  );

  $effect(() => {
    if (mode) for (const lesson of [thisResult, LESSON]) markLearnt(app.store, lesson);
  });
</script>

{#if mode && mode.invitation}
  {const { title, pitch, setup } = $derived(mode.invitation)}
  <a
    class="button"
    href={printRoute({ type: 'mode', mode: mode.id, setup })}
    aria-disabled={disabled}
  >
    <span class="art">
      <ModeEmblem mode={mode.id} />
      <span class="row">
        {#each [1, 2, 3] as place (place)}<StoneIcon stones={STAR} size="1em" />{/each}
      </span>
    </span>
    <span class="grow"><b>{t(title)}</b> <span class="text-sm-em">{t(pitch)}</span></span>
    <Icon name="next" />
  </a>
{/if}

<style>
  a {
    width: 100%;
    padding-inline: 0 var(--space-3-em);
    overflow: hidden;
    border-color: var(--paper);
    background: var(--paper);
    color: var(--text-on-light);
    font-weight: 500;
    text-align: start;
    transition: opacity 0.2s;
  }

  .art {
    display: grid;
    place-content: center;
    place-items: center;
    align-self: stretch;
    padding: var(--space-1-em) var(--space-5-em);
    background: radial-gradient(var(--line-button), var(--panel)) var(--panel);
    --emblem: 2.2em;
  }

  .grow {
    padding-block: var(--space-1-em);
  }

  b {
    display: block;
    font-size: var(--font-lg-em);
    font-weight: 900;
  }
</style>
