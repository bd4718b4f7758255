<!-- Drawn only: whoever holds it gives the numbers a name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { glide } from '../../../../kit/animation/attachments.svelte';
  import { EASE_OUT } from '../../../../kit/animation/easing';
  import { msg } from '../../../../engine/message';
  import { isTooWide, useSqueeze } from '../../../../kit/parts/squeeze.svelte';
  import Trans from '../../../../kit/parts/Trans.svelte';
  import { HERO, type Combatant } from '../../rules/state';
  import { useBeat } from '../effects/beat';
  import Signs from './Signs.svelte';

  interface Props {
    combatant: Combatant;
    /** Health that is about to go, which is striped. */
    loss?: number;
    /** Written in the bar, before the numbers, if there is room. */
    children?: Snippet;
  }

  const { combatant, loss = 0, children }: Props = $props();
  const { id, health, maxHealth, block } = $derived(combatant);
  const beat = useBeat();
  const slide = (left: () => number, wait: number): Attachment<HTMLElement> =>
    glide(
      () => `translateX(${(left() / maxHealth - 1) * 100}%)`,
      () => ({ duration: beat() * 0.4, delay: beat() * wait, curve: EASE_OUT }),
    );
  const HEALTH = msg('{health, number}<mark>/{maxHealth, number}</mark>');
  const squeeze = useSqueeze(2, isTooWide);
</script>

<span class={['health row', { hero: id === HERO }]} aria-hidden="true">
  {#if block > 0}<span class="block"><Signs signs={[{ icon: 'block', value: block }]} /></span>{/if}
  <span class="bar grow">
    <i class="lost cover" {@attach slide(() => health, 1)}></i>
    <i class="cover" {@attach slide(() => Math.max(0, health - loss), 0)}></i>
    <b {@attach squeeze.box}>
      {#if squeeze.step < 2}{@render children?.()}{/if}<Trans
        message={HEALTH}
        values={{ health, maxHealth }}
      >
        {#snippet mark(text)}<span class={{ spare: squeeze.step > 0 }}>{text}</span>{/snippet}
      </Trans>
    </b>
  </span>
</span>

<style>
  /* stylelint-disable color-no-hex -- a drawing */
  .health {
    gap: var(--space-2-em);
    height: 1.3em;
    line-height: 1;
    --fill: linear-gradient(#f0506b, #b3173c 55%);
  }

  .hero {
    --fill: linear-gradient(#35b873, #0f7a45 55%);
  }

  .block {
    display: flex;
    color: var(--accent);
  }

  .bar {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: 100%;
    overflow: hidden;
    border: 1px solid #ffffff40;
    border-radius: var(--radius-sm);
    background: var(--well);
    color: #fff;
    forced-color-adjust: none;
  }

  i {
    background: var(--fill);
    scale: var(--direction) 1;
  }

  .lost {
    background: repeating-linear-gradient(120deg, #b8791a 0 0.25em, #5e3606 0 0.5em);
  }

  b {
    position: relative;
    text-align: center;
    white-space: nowrap;
    text-shadow: 0 1px 2px #000;
  }

  .spare {
    display: none;
  }
</style>
