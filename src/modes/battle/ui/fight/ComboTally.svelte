<!-- The open combos while a tip has their room: each one's next step, and its turns left. -->
<script lang="ts">
  import { formatNumber } from '../../../../platform/language/format';
  import { HERO, type BattleState } from '../../rules/state';
  import { openCombos } from '../../view';
  import Emblem from '../art/Emblem.svelte';
  import { combosInWords } from '../speech';

  const { battle, onopen }: { battle: BattleState; onopen: () => void } = $props();
  const combos = $derived(
    openCombos(battle).filter(({ obstacle, longShot }) => !obstacle || longShot),
  );
  const ROWS = 3;
</script>

{#if combos.length > 0}
  <button
    class={['text-2xs-em', { single: combos.length === 1 }]}
    style:grid-template-rows="repeat({Math.min(ROWS, combos.length)}, auto)"
    aria-label={combosInWords(battle)}
    onclick={onopen}
  >
    {#each combos as { owner, hint } (`${owner.id} ${hint.comboId}`)}
      <b class={['row', { 'text-danger': owner.id !== HERO }]}>
        <Emblem id={hint.next.ability} />
        <span class="row">
          {#if combos.length <= ROWS}<Emblem id="prepare" />{/if}{formatNumber(hint.turnsLeft)}
        </span>
      </b>
    {/each}
  </button>
{/if}

<style>
  button {
    display: grid;
    grid-auto-flow: column;
    gap: 0 var(--space-2-em);
    place-content: center;
    min-width: var(--touch);
    margin-inline-start: var(--space-2-em);
    padding-inline: var(--space-2-em);
    border: 1px solid var(--gold);
    border-radius: var(--radius-md);
    background: linear-gradient(var(--gold-surface), var(--panel));
    line-height: 1;
  }

  b {
    gap: var(--space-1-em);
  }

  .single b {
    flex-direction: column;
    --emblem: 2.2em;
  }

  span {
    --emblem: 1em;
  }
</style>
