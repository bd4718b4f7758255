<!-- Two players' scores, with a crown on the higher. It scales with the text around it. -->
<script lang="ts" module>
  export interface Side {
    readonly name: string;
    readonly score: number;
  }
</script>

<script lang="ts">
  import { formatNumber } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import { widthInLetters } from '../../platform/language/width';
  import StoneIcon from '../art/StoneIcon.svelte';
  import { TROPHIES } from '../result/trophies';

  const { sides }: { sides: readonly [Side, Side] } = $props();
  const least = $derived(Math.min(...sides.map(({ score }) => score)));
  const digits = $derived(Math.max(...sides.map(({ score }) => formatNumber(score).length)));
</script>

<ul aria-label={t('Scores')} style:--digits={digits}>
  {#each sides as { name, score }, index (index)}
    {const wins = $derived(score > least)}
    <li class={['centred', { wins }]}>
      {#if wins}<span class="crown">
          <StoneIcon stones={TROPHIES.record} size="1.8em" rim={3} />
        </span>{/if}
      <bdi translate="no" style:--letters={widthInLetters(name)}>{name}</bdi>
      <b class={{ gold: wins }}>{formatNumber(score)}</b>
      {#if wins}<span class="unseen">{t('Winner')}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-4-em);
    width: 100%;
    margin: 0;
    padding: var(--space-5-em) 0 0;
    list-style: none;
  }

  li {
    position: relative;
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    align-items: center;
    padding: var(--space-4-em) var(--space-2-em) var(--space-1-em);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-md);
    background: var(--plate);
    line-height: 1.15;
    container-type: inline-size;
  }

  .wins {
    border-color: var(--gold);
    background: linear-gradient(var(--gold-surface-raised), var(--gold-surface)) var(--gold-surface);
    box-shadow: 0 0 1em var(--glow-soft);
  }

  .crown {
    position: absolute;
    inset: -1.2em 0 auto;
    display: flex;
    justify-content: center;
  }

  bdi {
    overflow: clip visible;
    font-size: clamp(var(--font-least), 170cqw / var(--letters), var(--font-md-em));
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  b {
    font-size: min(var(--score-font, var(--font-4xl-em)), 150cqw / var(--digits));
    font-weight: 900;
  }
</style>
