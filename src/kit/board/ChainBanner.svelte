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

<div
  class="word outlined"
  style:--length={widthOf(word)}
  data-tier={tier}
  {@attach tier in FLAIRS && entrance(() => FLAIRS[tier])}
>
  {#if tier === GRANDEST_CHAIN}
    {#each letters as letter, index (index)}
      <span style:color={rainbowAt(index)}>{letter}</span>
    {/each}
  {:else}
    {word}
  {/if}
</div>
<div class="detail">
  {noun === 'chain'
    ? t('Chain ×{chain, number}', { chain })
    : t('Combo ×{chain, number}', { chain })}
  {#if reward}
    <TileArt face={reward} size="1.7em" />
    {kindName(reward.kind)}
  {/if}
</div>

<style>
  /* stylelint-disable color-no-hex -- drawn lettering */
  .word {
    margin-inline: -100cqw;
    color: #fff;
    font-size: calc(var(--size) * 1cqw);
    font-style: italic;
    letter-spacing: 0.03em;
    white-space: nowrap;
    /* A long word keeps its height, and is narrowed to fit the board. */
    scale: min(1, 182 / var(--size) / var(--length)) 1;
    --size: 9;
    --edge: 0.075em;
    --ink: #1a0b3a;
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

  .detail {
    display: inline-flex;
    gap: var(--space-4-em);
    align-items: center;
    height: 2.1em;
    margin-block-start: 1cqw;
    padding: 0 var(--space-6-em);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-pill);
    background: #140d33;
    font-size: max(var(--font-sm), 3.8cqw);
  }
</style>
