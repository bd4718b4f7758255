<script lang="ts">
  import { rage } from '../../modes/battle-view';
  import type { BattleState } from '../../rules/combat/state';
  import Icon from '../parts/Icon.svelte';
  import { takeFocus } from '../parts/take-focus';
  import Emblem from './art/Emblem.svelte';
  import type { SheetName } from './sheets/titles';
  import { encounterName } from './speech';

  interface Props {
    battle: BattleState;
    onmenu: () => void;
    /** Given only during a fight. */
    onhint?: () => void;
    onopen: (sheet: SheetName) => void;
  }

  const { battle, onmenu, onhint, onopen }: Props = $props();
  const { fight, fights } = $derived(battle.run);
</script>

<header>
  <button aria-label="Menu" onclick={onmenu}><Icon name="menu" /></button>
  <div>
    <h1 tabindex="-1" {@attach onhint && takeFocus}>
      {encounterName(battle)}
    </h1>
    <p>
      Fight {fight} of {fights}
      {#if onhint}
        · Turn {battle.turn}
        {#if rage(battle) > 0}<b>Rage +{rage(battle)}</b>{/if}
      {/if}
    </p>
    {#if onhint}<p class="unseen">
        Number keys cast. Press the question mark for all the keys.
      </p>{/if}
  </div>
  {#if onhint}<button onclick={onhint}><Emblem id="hint" />Hint</button>{/if}
  <button onclick={() => onopen('book')}><Emblem id="book" />Combos</button>
  <button onclick={() => onopen('log')}><Emblem id="log" />Log</button>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  div {
    flex: 1 1 7em;
  }

  h1 {
    font-size: 0.95em;
    font-weight: 900;
    line-height: 1.1;
  }

  p {
    color: var(--text-soft);
    font-size: 0.75em;
    line-height: 1.1;
  }

  b {
    color: var(--danger);
    white-space: nowrap;
  }

  button {
    display: grid;
    place-content: center;
    place-items: center;
    min-width: max(var(--touch), 3.6em);
    min-height: max(var(--touch), 3.6em);
    padding: 0 0.15em;
    border: 0;
    border-radius: 0.9em;
    outline-offset: -3px;
    background: none;
    color: var(--text-soft);
    font-size: 0.75em;
    line-height: 1.2;
    cursor: pointer;
    --emblem: 1.9em;
  }

  button:first-child :global(svg) {
    font-size: 1.55em;
  }

  button:hover {
    background: #ffffff14;
  }
</style>
