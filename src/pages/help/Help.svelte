<script lang="ts">
  import { msg, type Message } from '../../engine/message';
  import { POINTS_PER_LEVEL } from '../../engine/score';
  import { COLOURS, type TileKind } from '../../engine/tile';
  import ModeEmblem from '../../kit/art/ModeEmblem.svelte';
  import TileArt from '../../kit/art/TileArt.svelte';
  import { allDefinitions, inTabOrder } from '../../kit/define-mode';
  import { inviteTo } from '../../kit/name-of-game';
  import Pattern from '../../kit/help/Pattern.svelte';
  import { recipesUnder, type Recipe } from '../../kit/help/recipes';
  import { hasKeyboard } from '../../kit/input/keyboard';
  import { screensOf } from '../../kit/mode-screens';
  import Contents from '../../kit/parts/Contents.svelte';
  import Icon from '../../kit/parts/Icon.svelte';
  import Page from '../../kit/parts/Page.svelte';
  import ShortcutList from '../../kit/play/ShortcutList.svelte';
  import { t } from '../../platform/language/t';
  import { colourName, kindName } from '../../platform/words/tiles';

  const RECIPES = recipesUnder();
  const FINER_POINTS: Partial<Record<TileKind, Message>> = {
    hypercube: msg('Swap two Hypercubes with each other to clear the board.'),
    multiplier: msg('With two Multipliers, it counts four times.'),
    wildcard: msg('It can even be two colours at once.'),
  };
  const SHAPES: Partial<Record<TileKind, string[]>> = {
    flame: ['BBBB'],
    star: ['RRRRR'],
    hypercube: ['P..YYY', 'P...Y.', 'PPP.Y.'],
  };
  const KEYS = $derived([
    { key: 'h', label: t('Hint') },
    { key: 'm', label: t('Read out the possible swaps') },
    { key: 't', label: t('Type a move') },
    { key: '?', label: t('List every key for the mode you are playing') },
  ]);

  const guides = inTabOrder()
    .map(({ id, name }) => ({ id, name, Guide: screensOf(id).Help }))
    .filter(({ Guide }) => Guide);
</script>

{#snippet card({ face, madeBy, effect }: Recipe)}
  {const shape = $derived(SHAPES[face.kind])}
  {const more = $derived(FINER_POINTS[face.kind])}
  {const recipe = $derived(madeBy ? t(madeBy) : '')}
  <li class="panel">
    <TileArt {face} size="56px" />
    <div>
      <h3>{kindName(face.kind)}</h3>
      <p class="text-gold bold">{recipe}</p>
      {#if shape}<Pattern rows={shape} label={recipe} />{/if}
      <p class="soft">{t(effect)} {more && t(more)}</p>
    </div>
  </li>
{/snippet}

{#snippet topic(id: string, name: string)}<h2 tabindex="-1" data-topic={id}>{name}</h2>{/snippet}

<Page title={t('How to play')}>
  <Contents
    topics={[
      { id: 'modes', label: t('Modes') },
      ...guides.map(({ id, name }) => ({ id, label: t(name) })),
      ...(hasKeyboard() ? [{ id: 'keyboard', label: t('Keyboard') }] : []),
    ]}
  />
  <section class="panel basics stack">
    <h2>{t('Line up three')}</h2>
    <div class="example row wrap">
      <Pattern
        rows={['YCG', 'GGR']}
        label={t('Two green gems in a row, and a third just above the next cell')}
      />
      <Icon name="next" />
      <Pattern rows={['YCR', 'GGG']} label={t('After the swap, three green gems in a row')} />
    </div>
    <p class="soft">
      {t(
        'Swap two gems that are next to each other, so that three or more of one colour line up across or down. That is a match. Its gems are cleared, and new ones fall in from above.',
      )}
    </p>
    <p class="soft">
      {t(
        'To swap, drag a gem towards its neighbour, or tap one and then the other. A swap that makes no match goes back, and costs you nothing.',
      )}
    </p>
    <ul class="gems row wrap">
      {#each COLOURS as colour (colour)}
        <li>
          <TileArt face={{ kind: 'plain', colour }} size="min(40px, 9vw)" />
          {colourName(colour)}
        </li>
      {/each}
    </ul>
  </section>

  <h2>{t('Special gems')}</h2>
  <p class="soft">
    {t('A match of four or more leaves a special gem behind. Which one depends on its shape.')}
  </p>
  <ul class="cards">
    {#each RECIPES.slice(0, 3) as recipe (recipe)}{@render card(recipe)}{/each}
  </ul>

  <h2>{t(msg('Combos', 'of falling gems, and not of Battle’s abilities'))}</h2>
  <p class="soft">
    {t(
      'When falling gems make another match by themselves, that is a combo of 2. If it happens again, it is a combo of 3, and so on. A long combo drops a reward on the board.',
    )}
  </p>
  <ul class="cards">
    {#each RECIPES.slice(3) as recipe (recipe)}{@render card(recipe)}{/each}
  </ul>

  <h2>{t('Scoring')}</h2>
  <p class="soft">
    {t(
      'Each gem you clear is worth 10 points. In a combo it is worth more: 20 in the second match, 30 in the third, and so on. From the third match you also get a bonus.',
    )}
    {t('You go up a level every {points, plural, one {# point} other {# points}}.', {
      points: POINTS_PER_LEVEL,
    })}
  </p>

  {@render topic('modes', t('Modes'))}
  <ul class="cards modes">
    {#each allDefinitions() as definition (definition.id)}
      {const { id: mode, name, help, listPage } = $derived(definition)}
      <li class="panel">
        <ModeEmblem {mode} />
        <div>
          <h3>{t(name)}</h3>
          <p class="soft">{t(help)}</p>
          <a class="button" href="#/{listPage ?? mode}">
            {inviteTo(definition)}
          </a>
        </div>
      </li>
    {/each}
  </ul>

  {#each guides as { id, name, Guide } (name)}
    {@render topic(id, t(name))}
    <Guide />
  {/each}

  {#if hasKeyboard()}
    {@render topic('keyboard', t('Keyboard'))}
    <section class="panel basics stack">
      <ShortcutList shortcuts={KEYS} />
      <p class="soft">
        {t(
          'Each cell is named by its column and row, from a1 at the bottom left to h8 at the top right. To show these on the board, turn on Coordinates in Settings.',
        )}
      </p>
    </section>
  {/if}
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
    min-width: 2.5rem;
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
