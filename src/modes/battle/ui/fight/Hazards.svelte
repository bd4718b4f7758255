<!-- Battle's marks on the board: locks, fuses, and the columns about to be locked. -->
<script lang="ts">
  import { columnOf, rowOf, type Cell } from '../../../../engine/board';
  import type { Motion } from '../../../../kit/animation/animate';
  import { glide } from '../../../../kit/animation/attachments.svelte';
  import { EASE, EASE_IN } from '../../../../kit/animation/easing';
  import { formatNumber } from '../../../../platform/language/format';
  import type { BattleGame } from '../../rules/state';
  import { fusesOn } from '../../view';
  import Emblem from '../art/Emblem.svelte';
  import { useBeat, useEntrance } from '../effects/beat';

  interface Props {
    game: BattleGame;
    /** Columns that an enemy is about to lock. */
    threatened: readonly number[];
  }

  const { game, threatened }: Props = $props();
  const at = (cell: Cell): string => `translate(${columnOf(cell) * 100}%, ${rowOf(cell) * 100}%)`;

  const beat = useBeat();
  const fadeIn = useEntrance([{ opacity: 0 }, { opacity: 1 }], EASE);
  const fall = (): Omit<Motion, 'keyframes'> => ({ duration: beat() * 0.5, curve: EASE_IN });
</script>

<div class="hazards cover" aria-hidden="true">
  {#each threatened as column, index (index)}
    <div class="column threatened cell" style:transform={at(column)}></div>
  {/each}
  {#each game.state.room.locks as { column, turns }, index (index)}
    <div class="column lock cell" style:transform={at(column)} {@attach fadeIn}>
      <b class="row"><Emblem id="lock" />{formatNumber(turns)}</b>
    </div>
  {/each}
  {#each fusesOn(game) as { tile, cell, turns } (tile)}
    <div class="fuse cell" {@attach glide(() => at(cell), fall)} {@attach fadeIn}>
      <b class={['row', { ambient: turns === 1 }]}><Emblem id="fuse" />{formatNumber(turns)}</b>
    </div>
  {/each}
</div>

<style>
  /* stylelint-disable color-no-hex, declaration-property-unit-disallowed-list, csstools/use-logical -- a drawing */
  .hazards {
    font-size: max(0.75rem, 3.7cqw);
    pointer-events: none;
  }

  .hazards div {
    border: 0.15em solid;
    border-radius: 0.6em;
  }

  .hazards .column {
    height: 100%;
    color: #bff0ff;
  }

  .hazards .threatened {
    border-style: dotted;
    opacity: 0.6;
  }

  .lock {
    background: repeating-linear-gradient(
      150deg,
      #d9f6ff70 0 0.2em,
      #8fd8ff48 0 1.4em,
      #5aa8f040 0 3.1em
    );
    box-shadow: inset 0 0 0.8em #d9f6ff;
  }

  .hazards .fuse {
    border-width: 0.22em;
    box-shadow: inset 0 0 0.7em #ff5a1f;
    color: #ffa14a;
  }

  b {
    position: absolute;
    inset-block-start: -0.2em;
    right: -0.2em;
    padding-right: 0.3em;
    border: 1px solid var(--well);
    border-radius: 0.7em;
    background: #ffb85c;
    color: #2b1a02;
    line-height: 1;
    --emblem: 1.2em;
  }

  .lock b {
    right: 0.4em;
    border-color: #bff0ff;
    background: #12203f;
    color: #fff;
  }

  .ambient {
    animation: throb 0.45s infinite alternate;
  }

  @keyframes throb {
    to {
      transform: scale(1.25);
    }
  }
</style>
