<!-- Which way a gamble went. A pointer runs along its odds, and stops on the side that came up. -->
<script lang="ts">
  import { formatPercent } from '../../../../../platform/language/format';
  import { CONTENT } from '../../../content';
  import { chanceOf } from '../../../rules/gambles';
  import { LUCKS, type Luck, type Offer } from '../../../rules/state';
  import { luckLine } from '../../../text/gambles';

  const { offer, luck }: { offer: Offer; luck: Luck } = $props();
  const half = $derived(chanceOf(CONTENT, offer, luck) / 2);
</script>

<div class={['verdict panel stack centred', luck]}>
  <div class="odds" aria-hidden="true">
    {#each LUCKS as side (side)}
      {const chance = $derived(chanceOf(CONTENT, offer, side))}
      <b class={[side, { missed: side !== luck }]} style:width="{chance}%">
        {formatPercent(chance / 100)}
      </b>
    {/each}
    <i style:--stop="{luck === 'won' ? half : 100 - half}%"></i>
  </div>
  <p>{luckLine(luck)}</p>
</div>

<style>
  .verdict {
    gap: var(--space-4-em);
    padding: var(--space-7-em) var(--space-6-em) var(--space-5-em);
  }

  .won {
    --colour: var(--good);
  }

  .lost {
    --colour: var(--danger);
  }

  .odds {
    position: relative;
    display: flex;
    gap: var(--space-1-px);
    width: 100%;
  }

  b {
    border: 1px solid transparent;
    border-radius: var(--radius-xs);
    background: var(--colour);
    color: var(--night);
    font-size: var(--font-sm-em);
    font-weight: 900;
  }

  .missed {
    background: var(--panel-raised);
    color: var(--text-soft);
    animation: dim calc(var(--beat) / 3) var(--suspense) backwards;
  }

  i {
    position: absolute;
    inset-block-end: 92%;
    inset-inline-start: var(--stop);
    width: var(--space-6-em);
    height: 0.95em;
    margin-inline-start: calc(var(--space-6-em) / -2);
    background: var(--gold);
    animation: sweep var(--suspense) ease-in-out;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    forced-color-adjust: none;
  }

  p {
    color: var(--colour);
    font-size: var(--font-xl-em);
    font-weight: 900;
    animation: stamp calc(var(--beat) / 3) var(--suspense) backwards;
  }

  @keyframes sweep {
    0%,
    50% {
      inset-inline-start: 0%;
    }

    22% {
      inset-inline-start: 100%;
    }
  }

  @keyframes dim {
    from {
      background: var(--colour);
      color: var(--night);
    }
  }

  @keyframes stamp {
    from {
      opacity: 0;
      transform: scale(1.3);
    }
  }
</style>
