<script lang="ts">
  import { CONTENT } from '../../content/battle';
  import { relicText } from '../../content/text/entries';
  import { comboBook } from '../../content/text/offers';
  import { entry } from '../../rules/combat/rulebook';
  import type { RunningApp } from '../shell/app.svelte';
  import ModeLinks from '../shell/ModeLinks.svelte';
  import { hueOf } from './art/catalogue';
  import Steps from './parts/Steps.svelte';
  import Choices from './run/Choices.svelte';
  import RunPage from './run/RunPage.svelte';
  import Standee from './run/Standee.svelte';
  import { beatOf } from './show/beat';

  const { app }: { app: RunningApp } = $props();
  const { classes, stages, relics } = CONTENT;
</script>

<svelte:head><title>Battle · GemMatch</title></svelte:head>

<main style:--beat="{beatOf(app.settings)}ms">
  <RunPage>
    <Choices
      title="Choose your hero"
      level="h1"
      note="Match gems for mana, chain abilities into combos, and win {stages.length} fights."
      options={classes}
      hueOf={({ id }) => hueOf(id)}
      onchoose={(index) => app.send({ type: 'ANSWER', answers: { setup: classes[index].id } })}
    >
      {#snippet picture({ id })}<Standee kinds={[id]} />{/snippet}
      {#snippet words({ id, name, summary, health, relic })}
        <span><strong>{name}</strong> <span class="soft">{health} health</span></span>
        <span>{summary}</span>
        {#each comboBook(id).filter(({ missing }) => missing.length === 0) as { combo } (combo.id)}
          <b><Steps {combo} /> {combo.name}</b>
        {/each}
        <span class="soft relic">{entry(relics, relic).name}: {relicText(relic)}</span>
      {/snippet}
    </Choices>
    <ModeLinks layout="tabs" current="battle" />
  </RunPage>
</main>

<style>
  main {
    display: flex;
    min-height: 100%;
    padding-top: 0.4rem;
  }

  b {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.5em;
    align-items: center;
    color: var(--gold);
    --emblem: 1.35em;
  }

  @container stage (max-height: 700px) {
    .relic {
      display: none;
    }
  }
</style>
