<!-- The open combos, or with none open, one that the hand could start. -->
<script lang="ts">
  import { comboBook } from '../../../content/text/offers';
  import { CONTENT } from '../../../content/battle';
  import { abilityName } from '../../../rules/combat/rulebook';
  import type { BattleState } from '../../../rules/combat/state';
  import Steps from '../parts/Steps.svelte';
  import { openCombos } from '../speech';
  import ComboChip from './ComboChip.svelte';

  interface Props {
    battle: BattleState;
    onopen: () => void;
  }

  const { battle, onopen }: Props = $props();
  const { kind, hand } = $derived(battle.hero);
  const suggestion = $derived(comboBook(kind, hand).find(({ missing }) => missing.length === 0));
</script>

<section aria-label="Combos">
  {#each openCombos(battle) as open (`${open.owner} ${open.hint.comboId}`)}
    <ComboChip {battle} {open} onpress={onopen} />
  {:else}
    {#if suggestion}
      {const { combo } = $derived(suggestion)}
      <button onclick={onopen}>
        <Steps {combo} />
        <span>
          <b>{battle.hasCast ? 'Swap two gems to end your turn.' : 'No combo open.'}</b>
          {abilityName(CONTENT, combo.steps[0].ability)} starts {combo.name}.
        </span>
      </button>
    {/if}
  {/each}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    min-height: var(--strip);
  }

  button {
    display: flex;
    flex: 1;
    gap: 0.6em;
    align-items: center;
    padding: 0 0.5em;
    border: 1px dashed var(--line-strong);
    border-radius: 0.95em;
    background: #130f2c;
    color: var(--text-soft);
    font-size: 0.78em;
    line-height: 1.25;
    text-align: left;
    cursor: pointer;
    --emblem: 1.55em;
  }

  b {
    display: block;
  }
</style>
