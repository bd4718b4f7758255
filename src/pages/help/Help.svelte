<script lang="ts">
  import { POINTS_PER_LEVEL } from '../../engine/score';
  import { COLOUR_IDS, COLOURS, KIND_NAMES, type TileKind } from '../../engine/tile';
  import ModeEmblem from '../../kit/art/ModeEmblem.svelte';
  import TileArt from '../../kit/art/TileArt.svelte';
  import { allDefinitions, inTabOrder } from '../../kit/define-mode';
  import Pattern from '../../kit/help/Pattern.svelte';
  import { RECIPES, type Recipe } from '../../kit/help/recipes';
  import { screensOf } from '../../kit/mode-screens';
  import Contents from '../../kit/parts/Contents.svelte';
  import Icon from '../../kit/parts/Icon.svelte';
  import Page from '../../kit/parts/Page.svelte';
  import ShortcutList from '../../kit/play/ShortcutList.svelte';
  import { formatNumber } from '../../platform/language/format';
  import { t } from '../../platform/language/t';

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
  const KEYS = [
    { key: 'h', label: 'Hint' },
    { key: 'm', label: 'Read out the legal moves' },
    { key: 't', label: 'Type a move' },
    { key: '?', label: 'List every key of the mode that you are in' },
  ];

  const guides = inTabOrder()
    .map(({ id, name }) => ({ id, name, Guide: screensOf(id).Help }))
    .filter(({ Guide }) => Guide);
</script>

{#snippet card({ face, madeBy }: Recipe)}
  {const shape = $derived(SHAPES[face.kind])}
  <li class="panel">
    <TileArt {face} size="56px" />
    <div>
      <h3>{KIND_NAMES[face.kind]}</h3>
      <p class="text-gold bold">{t(madeBy)}</p>
      {#if shape}<Pattern rows={shape} label={t(madeBy)} />{/if}
      <p class="soft">{EFFECTS[face.kind]}</p>
    </div>
  </li>
{/snippet}

{#snippet topic(id: string, name: string)}<h2 tabindex="-1" data-topic={id}>{name}</h2>{/snippet}

<Page title="How to play">
  <Contents
    topics={[
      { id: 'modes', label: t('Modes') },
      ...guides.map(({ id, name }) => ({ id, label: t(name) })),
      { id: 'keyboard', label: t('Keyboard') },
    ]}
  />
  <section class="panel basics stack">
    <h2>Line up three</h2>
    <div class="example row wrap">
      <Pattern rows={['YCG', 'GGR']} label="Two greens in a row, and a third above the gap" />
      <Icon name="next" />
      <Pattern rows={['YCR', 'GGG']} label="After the swap, three greens in a row" />
    </div>
    <p class="soft">
      Drag a gem towards a neighbour, or tap one and then the other. Three or more of a colour in a
      row or column clear. A swap that lines nothing up goes back, and costs nothing.
    </p>
    <ul class="gems row wrap">
      {#each COLOURS as colour (colour)}
        <li>
          <TileArt face={{ kind: 'plain', colour }} size="min(40px, 9vw)" />
          {COLOUR_IDS[colour]}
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

  {@render topic('modes', t('Modes'))}
  <ul class="cards modes">
    {#each allDefinitions() as { id: mode, name, help, listPage } (mode)}
      <li class="panel">
        <ModeEmblem {mode} />
        <div>
          <h3>{t(name)}</h3>
          <p class="soft">{t(help)}</p>
          <a class="button" href="#/{listPage ?? mode}">Play {t(name)}</a>
        </div>
      </li>
    {/each}
  </ul>

  {#each guides as { id, name, Guide } (name)}
    {@render topic(id, t(name))}
    <Guide />
  {/each}

  {@render topic('keyboard', t('Keyboard'))}
  <section class="panel basics stack">
    <ShortcutList shortcuts={KEYS} />
    <p class="soft">
      A cell is named by its column and row, from a1 at the bottom left to h8. Settings can keep
      these coordinates on the board.
    </p>
  </section>
</Page>

<style>
  h2 {
    margin-block-start: var(--space-4);
    font-size: var(--font-xl);
    scroll-margin-block-start: 0.75rem;
  }

  .basics {
    gap: var(--space-6);
    justify-items: center;
    padding: min(var(--space-6), 4vw);
  }

  .basics p {
    max-width: 38rem;
    text-align: center;
  }

  .example,
  .gems {
    gap: var(--space-2);
    justify-content: center;
  }

  .gems li {
    display: grid;
    justify-items: center;
    width: 2.5rem;
    font-size: var(--font-2xs);
  }

  .cards {
    --emblem: 48px;
  }

  .cards li {
    display: flex;
  }

  .modes li {
    flex-basis: 22rem;
  }

  .cards div {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    align-items: start;
    min-width: 0;
  }

  .cards a {
    margin-block-start: auto;
  }
</style>
