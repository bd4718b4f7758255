<!-- A short cut to each cave, since the map is many screens and fifty links long. -->
<script lang="ts">
  import { cutStone } from '../../../../kit/art/cut-stone';
  import Stones from '../../../../kit/art/Stones.svelte';
  import { CAVES } from '../../../../kit/caves/caves';
  import { visitTopic } from '../../../../kit/parts/take-focus';
  import { t } from '../../../../platform/language/t';
  import { LEVELS_PER_CAVE } from '../../rules/level';
  import { CAVE_STONES } from './cave-stones';

  /** The cave that is in view. */
  const { current }: { current: number } = $props();
</script>

<nav aria-label={t('Caves')}>
  {#each CAVES as { id, name }, index (id)}
    {const { outline, tint } = $derived(CAVE_STONES[id])}
    {const levels = $derived({
      first: index * LEVELS_PER_CAVE + 1,
      last: (index + 1) * LEVELS_PER_CAVE,
    })}
    <button
      class="row grow"
      aria-label={t('{name}, levels {first, number}–{last, number}', { name, ...levels })}
      aria-current={index === current}
      onclick={() => visitTopic(id)}
    >
      <svg viewBox="-54 -54 108 108" aria-hidden="true">
        <Stones stones={[cutStone(outline, tint, { brilliant: true })]} />
      </svg>
      <span class="name">{t(name)}</span>
      <span class="levels">{t('{first, number}–{last, number}', levels)}</span>
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    gap: var(--space-1-px);
    justify-content: center;
    container: cave-buttons / inline-size;
  }

  button {
    gap: 0 var(--space-2-em);
    justify-content: center;
    min-height: var(--touch);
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

  .name {
    display: none;
  }

  @container cave-buttons (max-width: 21rem) {
    button {
      flex-direction: column;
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
