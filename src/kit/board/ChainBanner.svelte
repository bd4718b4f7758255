<script lang="ts">
  import type { Face } from '../../engine/tile';
  import { t } from '../../platform/language/t';
  import { kindName } from '../../platform/words/tiles';
  import type { Motion } from '../animation/animate';
  import { entrance } from '../animation/attachments.svelte';
  import TileArt from '../art/TileArt.svelte';
  import { GEM_TINTS, shade } from '../art/tint';
  import { lettersOf, widthOf } from './lettering';
  import { GRANDEST_CHAIN, praiseFor } from './praise';

  interface Props {
    /** What the mode calls a cascade. */
    noun: string;
    chain: number;
    reward: Face | null;
  }

  const { noun, chain, reward }: Props = $props();
  const word = $derived(praiseFor(chain) ?? '');
  const letters = $derived(lettersOf(word));
  const tier = $derived(Math.min(chain, GRANDEST_CHAIN));

  /** Goes through the poses so many times, from rest and back to it. */
  function repeated(times: number, poses: string[], easing?: string): Keyframe[] {
    const rounds = Array.from({ length: times }, () => [...poses, 'none']);
    return ['none', ...rounds.flat()].map((transform) => ({ transform, easing }));
  }

  const RATTLE = [
    'scale(1.08) rotate(-3deg) translateX(-1%)',
    'scale(1.14) rotate(3deg) translateX(1%)',
  ];
  const FLAIRS: Readonly<Record<number, Motion>> = {
    3: { keyframes: repeated(2, ['scale(1.13)'], 'ease-in-out'), duration: 1000 },
    4: { keyframes: repeated(3, RATTLE), duration: 900 },
    5: {
      keyframes: [
        { transform: 'scale(0.3) rotate(-10deg)', easing: 'cubic-bezier(0.2, 0.9, 0.3, 1.3)' },
        { transform: 'none' },
      ],
      duration: 350,
    },
  };

  /** Red at the first letter, and round the rainbow to the last. */
  const rainbowAt = (index: number): string =>
    shade(GEM_TINTS[Math.floor((index / letters.length) * GEM_TINTS.length)], 0.1);
</script>

<div class="banner row" style:--length={widthOf(word)} data-tier={tier}>
  <div class="place">
    <div class="word outlined" {@attach tier in FLAIRS && entrance(() => FLAIRS[tier])}>
      {#if tier === GRANDEST_CHAIN}
        {#each letters as letter, index (index)}
          <span style:color={rainbowAt(index)}>{letter}</span>
        {/each}
      {:else}
        {word}
      {/if}
    </div>
  </div>
  <div class="detail row">
    {noun === 'chain'
      ? t('Chain ×{chain, number}', { chain })
      : t('Combo ×{chain, number}', { chain })}
    {#if reward}
      <span class="reward row"><TileArt face={reward} size="1.4em" /> {kindName(reward.kind)}</span>
    {/if}
  </div>
</div>

<style>
  /* stylelint-disable color-no-hex -- drawn lettering */
  .banner {
    flex-direction: column;
    color: #fff;
    white-space: nowrap;
    --size: 9;
    /* The largest word is 16 of these high, and no word is wider than --most. */
    --unit: min(1.25cqw, (100cqh - 28px) / 19);
    --most: 86cqw;
  }

  [data-tier='3'] {
    color: #ffe44d;
    --size: 11.5;
  }

  [data-tier='4'] {
    color: #ff9a2b;
    --size: 13.5;
  }

  [data-tier='5'] {
    --size: 16;
  }

  .place {
    display: flex;
    justify-content: center;
    max-width: var(--most);
  }

  .word {
    font-size: min(var(--size) * var(--unit), var(--most) * 2 / min(var(--length), 11));
    font-style: italic;
    letter-spacing: 0.03em;
    /* A long word keeps its height, and is narrowed to fit. */
    scale: min(1, 11 / var(--length)) 1;
    --edge: 0.075em;
    --ink: #1a0b3a;
  }

  .detail {
    gap: 0 var(--space-4-em);
    min-height: 1.7em;
    padding: var(--space-1-em) var(--space-5-em);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-md);
    background: #140d33;
    color: var(--text);
    font-size: clamp(var(--font-least), 3.6 * var(--unit), var(--font-lg));
  }

  .reward {
    gap: var(--space-2-em);
  }

  /* In a low room the two stand side by side. */
  @container marquee (aspect-ratio > 4) {
    .banner {
      flex-direction: row;
      gap: 4cqw;
      --unit: min(1cqw, 5cqh);
      --most: 64cqw;
    }

    .detail {
      flex-direction: column;
      justify-content: center;
    }
  }
</style>
