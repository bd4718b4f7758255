<!-- Every recipe of the class: the open ones first, then those that the hand can finish. -->
<script lang="ts">
  import { CONTENT } from '../../../content/battle';
  import { payoffText, recipeText } from '../../../content/text/entries';
  import { hintText } from '../../../content/text/hints';
  import { comboBook } from '../../../content/text/offers';
  import { openCombos } from '../../../modes/battle-view';
  import { entry } from '../../../rules/combat/rulebook';
  import { HERO, type BattleState } from '../../../rules/combat/state';
  import { listed, sentence } from '../../../rules/words';
  import Meter from '../../parts/Meter.svelte';
  import Steps from '../parts/Steps.svelte';

  const { battle }: { battle: BattleState } = $props();

  const pages = $derived.by(() => {
    const open = openCombos(battle);
    const closed = comboBook(battle.hero.kind, battle.hero.hand)
      .filter(({ combo }) => !open.some(({ hint }) => hint.comboId === combo.id))
      .sort((a, b) => a.missing.length - b.missing.length);
    return [
      ...open.map((each) => ({
        combo: entry(CONTENT.combos, each.hint.comboId),
        missing: [],
        open: each,
      })),
      ...closed.map((page) => ({ ...page, open: null })),
    ];
  });
</script>

<p class="soft">
  Cast the steps in order, one a turn. Other casts in between do not break a combo.
</p>
{#each pages as { combo, missing, open } (combo.id)}
  <article class={{ open, hostile: open && open.owner.id !== HERO, lacking: missing.length > 0 }}>
    <div>
      <h3>{combo.name}</h3>
      <Steps {combo} taken={open?.hint.step} />
    </div>
    <p>{recipeText(combo)}</p>
    <p class="payoff">{sentence(payoffText(combo))}</p>
    {#if open}
      {const { percent } = $derived(open.hint)}
      <div class="progress">
        <Meter label={combo.name} value={percent} max={100} fill="var(--gold)" />
        <b>{percent}%</b>
      </div>
      <p><b>{hintText(open)}</b></p>
    {:else if missing.length > 0}
      <p class="soft">Still to learn: {listed(missing)}.</p>
    {/if}
  </article>
{/each}

<style>
  article {
    display: grid;
    gap: 0.25em;
    padding: 0.6em 0.75em;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--panel-raised);
    --emblem: 1.7em;
  }

  .open {
    border-color: var(--gold);
  }

  .hostile {
    border-color: var(--danger);
  }

  .lacking {
    border-style: dashed;
    background: none;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.5em;
    align-items: center;
    justify-content: space-between;
  }

  .progress {
    display: grid;
    grid-template-columns: 1fr auto;
  }

  h3 {
    font-size: 1.05em;
  }

  p {
    font-size: 0.875em;
    line-height: 1.25;
  }

  .payoff {
    color: var(--gold);
  }
</style>
