<!-- One room on the map. Drawn only: the button that holds it has its name. -->
<script lang="ts">
  import { msg } from '../../../../../engine/message';
  import { t } from '../../../../../platform/language/t';
  import Emblem from '../../art/Emblem.svelte';
  import Figure from '../../art/Figure.svelte';
  import type { Site } from './places';

  interface Props {
    site: Site;
    hero: string;
    isPicked: boolean;
  }

  const { site, hero, isPicked }: Props = $props();
  const { kind, status, fight, label, heraldOf } = $derived(site);
</script>

<span class={['disc', status, { picked: isPicked }]} data-kind={kind}>
  <span class="face">
    {#if status === 'here'}
      <Figure kind={hero} />
    {:else if fight}
      <Figure kind={fight.enemies[0].kind} />
    {:else}
      <Emblem id="room-{kind}" />
    {/if}
  </span>
  {#if heraldOf && status !== 'here'}<span class="boss"><Figure kind={heraldOf.kind} /></span>{/if}
  <b class="text-2xs-em row">
    {#if status === 'here'}
      {t(msg('You', 'where the hero is on the map'))}
    {:else}
      {#if fight}<Emblem id="room-{kind}" />{/if}{label}
    {/if}
  </b>
</span>

<style>
  /* stylelint-disable color-no-hex -- a drawing */
  .disc {
    position: relative;
    display: block;
    width: var(--disc);
    height: var(--disc);
    border: 2px solid var(--rim);
    border-radius: 50%;
    background: radial-gradient(circle at 35% 25%, var(--light), #120d2c 85%) #120d2c;
    box-shadow: 0 0.15em 0.4em #000a;
    --rim: var(--line-strong);
    --light: #443690;
  }

  [data-kind='elite'],
  [data-kind='boss'] {
    --rim: #e0566e;
    --light: #8a2346;
  }

  .disc[data-kind='boss'] {
    width: calc(var(--disc) * 1.3);
    height: calc(var(--disc) * 1.3);
  }

  [data-kind='camp'],
  [data-kind='shop'],
  [data-kind='event'] {
    --light: #1f5f78;
  }

  .taken,
  .here {
    --rim: var(--gold);
    --light: #8a5f14;
  }

  .open {
    box-shadow:
      0 0 0 1px #fff,
      0 0 0.9em 0.15em #ffffffa0;
    --rim: #fff;
  }

  .missed {
    border-style: dotted;
    --rim: var(--line);
    --light: #1c1640;
  }

  .picked {
    box-shadow:
      0 0 0 3px var(--night),
      0 0 0 6px var(--accent),
      0 0 1.2em 0.4em var(--accent);
  }

  .face {
    position: absolute;
    inset: -6% 2% 12%;
    display: grid;
    place-content: center;
    --emblem: calc(var(--disc) * 0.74);
  }

  .boss {
    position: absolute;
    inset-block-start: -10%;
    inset-inline-start: 80%;
    width: 58%;
    height: 58%;
    border: 2px solid var(--danger);
    border-radius: 50%;
    background: var(--danger-surface);
  }

  .missed .face,
  .missed .boss,
  .missed b :global(svg) {
    opacity: 0.35;
    filter: grayscale(0.8);
  }

  b {
    position: absolute;
    inset-block-start: calc(100% - 0.75em);
    left: 50%;
    gap: var(--space-1-em);
    padding: 0 var(--space-3-em);
    border: 1px solid var(--rim);
    border-radius: var(--radius-pill);
    background: var(--well);
    white-space: nowrap;
    transform: translateX(-50%);
    --emblem: 1.05em;
  }

  .missed b {
    color: var(--text-soft);
    font-weight: 400;
  }

  .open b {
    background: var(--paper);
    color: var(--text-on-light);
  }

  @media (forced-colors: active) {
    .open {
      border: 5px double;
    }

    .picked {
      outline: 3px solid Highlight;
    }
  }
</style>
