<!-- A short cut to each cave of a region, which is many screens and fifty links long. -->
<script lang="ts">
  import { cutStone } from '../../../../kit/art/cut-stone';
  import Stones from '../../../../kit/art/Stones.svelte';
  import { visitTopic } from '../../../../kit/parts/take-focus';
  import { formatNumber } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { levelsOfCave } from '../../rules/regions';
  import { cavesIn } from '../regions';
  import { stoneOf } from './cave-stones';

  /** `current` is the place in the region of the cave that is in view. */
  const { region, current }: { region: number; current: number } = $props();
</script>

<nav aria-label={t('Caves')}>
  {#each cavesIn(region) as cave, at (cave)}
    {const { name, index } = cave}
    {const { outline, tint } = stoneOf(cave)}
    {const levels = levelsOfCave(index)}
    <button
      class={['row grow', { isLong: levels.first > 100 }]}
      aria-label={t('{name}, levels {first, number}–{last, number}', { name, ...levels })}
      aria-current={at === current}
      onclick={() => visitTopic(`cave-${index}`)}
    >
      <svg viewBox="-54 -54 108 108" aria-hidden="true">
        <Stones stones={[cutStone(outline, tint, { brilliant: true })]} />
      </svg>
      <span class="name">{t(name)}</span>
      <span class="levels">{t('{first, number}–{last, number}', levels)}</span>
      <span class="first">{formatNumber(levels.first)}</span>
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: 99 1 15.75rem;
    flex-wrap: wrap;
    justify-content: center;
    container: cave-buttons / inline-size;
  }

  button {
    gap: 0 var(--space-2-em);
    justify-content: center;
    min-height: var(--touch);
    min-width: min-content;
    padding: 0 var(--space-1-px);
    border: 1px solid transparent;
    border-radius: var(--radius-md);
    font-size: var(--font-2xs);
    font-weight: 700;
  }

  button:hover,
  [aria-current='true'] {
    border-color: var(--line);
    background: var(--panel-raised);
  }

  svg {
    width: 1.6em;
  }

  .levels {
    white-space: nowrap;
  }

  .name,
  .first {
    display: none;
  }

  @container cave-buttons (max-width: 25rem) {
    button {
      flex-direction: column;
    }
  }

  /* Five pairs of three-figure numbers would run together. */
  @container cave-buttons (max-width: 19rem) {
    .isLong .levels {
      display: none;
    }

    .isLong .first {
      display: block;
    }
  }

  @container cave-buttons (min-width: 44rem) {
    button {
      font-size: var(--font-sm);
    }

    .name {
      display: block;
    }

    .levels {
      display: none;
    }
  }
</style>
