<!-- The hero screen: a class, its kit and depth once there is a choice, and the compendium. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { RunningApp } from '../../../kit/app';
  import ModeLinks from '../../../kit/navigation/ModeLinks.svelte';
  import PageTitle from '../../../kit/parts/PageTitle.svelte';
  import { takeFocus } from '../../../kit/parts/take-focus';
  import { t } from '../../../platform/language/t';
  import { CONTENT } from '../content';
  import { progressOf } from '../progress';
  import type { HeroClass } from '../rules/definitions';
  import { printSetup, type RunSetup } from '../rules/setup';
  import { creditPastRuns } from '../unlocks';
  import CompendiumButton from './compendium/CompendiumButton.svelte';
  import HeroCard from './heroes/HeroCard.svelte';
  import SetupDialog from './heroes/SetupDialog.svelte';
  import RunPage from './run/RunPage.svelte';

  const { app }: { app: RunningApp } = $props();
  const { classes, acts } = CONTENT;
  const { profile } = $derived(app);
  const noteId = $props.id();

  let adjusted = $state.raw<HeroClass | null>(null);

  onMount(() => void creditPastRuns(app.store));

  const start = (setup: RunSetup): void =>
    app.send({ type: 'ANSWER', answers: { setup: printSetup(setup) } });
</script>

<PageTitle title={t('Battle')} />

<main>
  <RunPage>
    <div class="top">
      <h1 class="gold" tabindex="-1" aria-describedby={noteId} {@attach takeFocus}>
        {t('Choose your hero')}
      </h1>
      <p class="soft text-xs-em" id={noteId}>
        {t('Match gems, cast abilities, and beat {count, plural, one {# boss} other {# bosses}}.', {
          count: acts.length,
        })}
      </p>
      <div class="compendium"><CompendiumButton {profile} /></div>
    </div>
    <div class="heroes grow" role="group" aria-label={t('Heroes')}>
      {#each classes as heroClass, place (heroClass.id)}
        {const progress = $derived(progressOf(profile, heroClass.id))}
        <HeroCard
          {heroClass}
          {progress}
          act={acts[place % acts.length].id}
          onstart={() => start({ classId: heroClass.id, depth: progress.deepestOpen, kit: 0 })}
          onchange={() => (adjusted = heroClass)}
        />
      {/each}
    </div>
    <ModeLinks layout="tabs" current="battle" />
  </RunPage>
</main>

{#if adjusted}
  <SetupDialog
    heroClass={adjusted}
    progress={progressOf(profile, adjusted.id)}
    onstart={start}
    onclose={() => (adjusted = null)}
  />
{/if}

<style>
  main {
    display: flex;
    min-height: 100%;
    padding-block-start: var(--space-3);
  }

  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: var(--space-3-em);
    align-items: center;
  }

  h1 {
    font-size: clamp(var(--font-xl-em), 4cqh, var(--font-2xl-em));
  }

  p {
    grid-column: 1 / 3;
  }

  .compendium {
    grid-area: 1 / 2;
  }

  .compendium > :global(button) {
    font-size: var(--font-xs-em);
  }

  .heroes {
    display: grid;
    gap: inherit;
  }

  @container stage (--two-columns) {
    p {
      grid-column: 1;
    }

    .compendium {
      grid-row: 1 / 3;
    }

    .heroes {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      align-content: center;
    }
  }
</style>
