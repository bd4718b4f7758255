<!-- The high point of a fight: a finished combo takes over the board for a moment. -->
<script lang="ts">
  import { t } from '../../../../platform/language/t';
  import { shortPayoffText } from '../../text/entries';
  import type { Combo } from '../../rules/definitions';
  import Emblem from '../art/Emblem.svelte';
  import Rays from './Rays.svelte';

  interface Props {
    /** One cast can finish several. */
    combos: readonly Combo[];
    hostile: boolean;
    /** What Overcharge added, in percent. */
    overcharge: number;
  }

  const { combos, hostile, overcharge }: Props = $props();
</script>

<div class={['banner stack cover', { hostile }]}>
  <Rays colour={hostile ? '#ff4d6a' : '#ffc94a'} />
  <div class="steps">
    {#each combos[0].steps as { ability }, index (index)}
      <span style:--order={index}><Emblem id={ability} /></span>
    {/each}
  </div>
  <div class="ribbon">
    {#each combos as combo (combo.id)}
      <strong class="gold">{t(combo.name)}</strong>
      <b>{shortPayoffText(combo)}</b>
    {/each}
    {#if overcharge > 0}<b class="charge row">
        <Emblem id="overcharge" />
        {t('Overcharge +{percent, number}%', { percent: overcharge })}
      </b>{/if}
  </div>
</div>

<style>
  /* stylelint-disable color-no-hex -- a drawing */
  .banner {
    align-content: center;
    gap: 3cqw;
    border-radius: var(--radius-board);
    background: var(--plate);
    text-align: center;
    animation: pass var(--life) both;
    --emblem: 21cqw;
  }

  .steps {
    display: flex;
    gap: 2cqw;
    justify-content: center;
  }

  span {
    z-index: 0;
    display: flex;
    padding: 1.5cqw;
    border: 2px solid var(--gold);
    border-radius: 30%;
    background: #1c1233;
    animation: slam calc(var(--beat) * 0.5) calc(var(--order) * var(--beat) * 0.2) ease-in backwards;
  }

  .ribbon {
    display: grid;
    margin: 0 -1.5cqw;
    padding: 2cqw 4cqw 3cqw;
    border-block: 2px solid var(--gold);
    background: linear-gradient(90deg, #3b1466, #6a1f8a, #3b1466) #3b1466;
    font-size: 4cqw;
    line-height: 1.15;
    text-wrap: balance;
    rotate: -4deg;
    animation: slam calc(var(--beat) * 0.6) cubic-bezier(0.5, 0, 0.6, 1.4);
  }

  .hostile .ribbon {
    border-color: var(--danger);
    background: #5c0f26;
  }

  strong {
    font-size: var(--font-4xl-em);
    font-style: italic;
  }

  .charge {
    gap: var(--space-2-em);
    place-self: center;
    color: var(--gold);
    font-size: var(--font-xl-em);
    --emblem: 1.3em;
  }

  @keyframes slam {
    from {
      opacity: 0;
      transform: scale(2.4);
    }
  }

  @keyframes pass {
    0%,
    100% {
      opacity: 0;
    }

    5%,
    86% {
      opacity: 1;
    }
  }
</style>
