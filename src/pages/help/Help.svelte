<script lang="ts">
  import type { ModeId } from '../../engine/game';
  import { MOST_REDRAWS } from '../../engine/refill';
  import { POINTS_PER_LEVEL } from '../../engine/score';
  import { COLOUR_NAMES, COLOURS, KIND_NAMES, type TileKind } from '../../engine/tile';
  import ModeEmblem from '../../kit/art/ModeEmblem.svelte';
  import TileArt from '../../kit/art/TileArt.svelte';
  import Pattern from '../../kit/help/Pattern.svelte';
  import { RECIPES, type Recipe } from '../../kit/help/recipes';
  import Contents from '../../kit/parts/Contents.svelte';
  import Icon from '../../kit/parts/Icon.svelte';
  import Page from '../../kit/parts/Page.svelte';
  import ShortcutList from '../../kit/play/ShortcutList.svelte';
  import BattleHelp from '../../modes/battle/ui/BattleHelp.svelte';
  import ExpeditionHelp from '../../modes/expedition/ui/ExpeditionHelp.svelte';
  import { formatNumber } from '../../platform/language/format';
  import { allModes, modeOf } from '../../platform/modes';

  const EFFECTS: Partial<Record<TileKind, string>> = {
    flame: 'Match it to blast the 3×3 square around it.',
    star: 'Match it to clear every gem of its colour.',
    hypercube: 'Swap it with any gem to clear that colour. Two together clear the board.',
    multiplier: 'Doubles everything cleared along with it. Several stack.',
    wildcard: 'Stands for any colour, even for two at once.',
    rainbow: 'A Hypercube that also clears its row and its column.',
  };
  const SHAPES: Partial<Record<TileKind, string[]>> = {
    flame: ['BBBB'],
    star: ['RRRRR'],
    hypercube: ['P..YYY', 'P...Y.', 'PPP.Y.'],
  };
  const MODE_RULES: Readonly<Record<ModeId, string>> = {
    classic:
      'The game ends when the board has no move. So that it cannot end too soon, at level 1 a ' +
      `refill that would leave no move is drawn again, up to ${MOST_REDRAWS} times.`,
    zen: 'No end and no clock. A stuck board is shuffled. Undo freely, and finish when you like.',
    timed:
      'Two minutes. Specials and combos of 3 or more add seconds, fewer as the game goes on. ' +
      'The clock stops while gems move, and each move costs at least a second.',
    daily:
      'Thirty moves on the same board for everyone, and your first attempt counts. Bronze, silver ' +
      'and gold are the scores that beat 40%, 75% and 95% of 300 bot games on that board. Any past ' +
      'day opens from the calendar: it keeps its own medal, but mends no streak.',
    battle:
      'Gems give mana for abilities, and abilities cast in the right order hit harder. ' +
      'A run crosses three acts, each with a boss.',
    expedition:
      'Meet a level’s goals before its moves run out. A win opens the next two levels, and the ' +
      'score gives up to three stars. There are no lives: try as often as you like.',
    puzzle:
      'Empty the board in the given number of moves. Nothing drops in, and a tile swaps only with ' +
      'another tile. Undo is free, and solving with no hint earns a crown.',
    practice: 'Any position, with undo. It earns nothing and touches no save.',
  };
  const KEYS = [
    { key: 'h', label: 'Hint' },
    { key: 'm', label: 'Read out the legal moves' },
    { key: 't', label: 'Type a move' },
    { key: '?', label: 'List every key of the mode that you are in' },
  ];
</script>

{#snippet card({ face, madeBy }: Recipe)}
  {const shape = $derived(SHAPES[face.kind])}
  <li class="panel">
    <TileArt {face} size="56px" />
    <div>
      <h3>{KIND_NAMES[face.kind]}</h3>
      <p class="made">{madeBy}</p>
      {#if shape}<Pattern rows={shape} label={madeBy} />{/if}
      <p class="soft">{EFFECTS[face.kind]}</p>
    </div>
  </li>
{/snippet}

{#snippet topic(name: string)}<h2 tabindex="-1" data-topic={name}>{name}</h2>{/snippet}

<Page title="How to play">
  <Contents topics={['Modes', 'Expedition', 'Battle', 'Keyboard']} />
  <section class="panel basics">
    <h2>Line up three</h2>
    <div class="example">
      <Pattern rows={['YCG', 'GGR']} label="Two greens in a row, and a third above the gap" />
      <Icon name="next" />
      <Pattern rows={['YCR', 'GGG']} label="After the swap, three greens in a row" />
    </div>
    <p class="soft">
      Drag a gem towards a neighbour, or tap one and then the other. Three or more of a colour in a
      row or column clear. A swap that lines nothing up goes back, and costs nothing.
    </p>
    <ul class="gems">
      {#each COLOURS as colour (colour)}
        <li>
          <TileArt face={{ kind: 'plain', colour }} size="min(40px, 9vw)" />
          {COLOUR_NAMES[colour]}
        </li>
      {/each}
    </ul>
  </section>

  <h2>Special gems, made by shape</h2>
  <ul class="cards">
    {#each RECIPES.slice(0, 3) as recipe (recipe)}{@render card(recipe)}{/each}
  </ul>

  <h2>Reward tiles, made by combo</h2>
  <p class="soft">
    When falling gems match again, that is a combo of 2, then of 3, and so on. Each gem is worth 10
    points times the combo, with a bonus from 3 up. Every {formatNumber(POINTS_PER_LEVEL)} points is a
    level.
  </p>
  <ul class="cards">
    {#each RECIPES.slice(3) as recipe (recipe)}{@render card(recipe)}{/each}
  </ul>

  {@render topic('Modes')}
  <ul class="cards modes">
    {#each allModes().map(({ id }) => id) as mode (mode)}
      <li class="panel">
        <ModeEmblem {mode} />
        <div>
          <h3>{modeOf(mode).name}</h3>
          <p class="soft">{MODE_RULES[mode]}</p>
          <a class="button" href="#/{modeOf(mode).listPage ?? mode}">Play {modeOf(mode).name}</a>
        </div>
      </li>
    {/each}
  </ul>

  {@render topic('Expedition')}
  <ExpeditionHelp />

  {@render topic('Battle')}
  <BattleHelp />

  {@render topic('Keyboard')}
  <section class="panel basics">
    <ShortcutList shortcuts={KEYS} />
    <p class="soft">
      A cell is named by its column and row, from a1 at the bottom left to h8. Settings can keep
      these coordinates on the board.
    </p>
  </section>
</Page>

<style>
  h2 {
    margin-top: 0.5rem;
    font-size: 1.2rem;
    scroll-margin-top: 0.75rem;
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .basics {
    display: grid;
    gap: 0.9rem;
    justify-items: center;
    padding: min(1rem, 4vw);
  }

  .basics p {
    max-width: 38rem;
    text-align: center;
  }

  .example,
  .gems {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    align-items: center;
    justify-content: center;
  }

  .gems li {
    display: grid;
    justify-items: center;
    width: 2.5rem;
    font-size: 0.75rem;
  }

  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
    --emblem: 48px;
  }

  .cards li {
    display: flex;
    flex: 1 1 19rem;
    min-width: 0;
    gap: 14px;
    padding: 16px;
  }

  .modes li {
    flex-basis: 22rem;
  }

  .cards div {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    align-items: start;
    min-width: 0;
  }

  .cards a {
    margin-top: auto;
  }

  .made {
    color: var(--gold);
    font-weight: 700;
  }
</style>
