<!-- An open combo. The narrower it gets the less it spells out, and a press tells the rest. -->
<script lang="ts">
  import { isTooTall, isTooWide, useSqueeze } from '../../../../kit/parts/squeeze.svelte';
  import Trans from '../../../../kit/parts/Trans.svelte';
  import { formatNumber, formatPercent } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { CONTENT } from '../../content';
  import { hintText, nextStep, obstacleText, shortAimText } from '../../text/hints';
  import type { OpenCombo } from '../../rules/reach';
  import { entry } from '../../rules/rulebook';
  import { HERO } from '../../rules/state';
  import Emblem from '../art/Emblem.svelte';
  import Steps from '../parts/Steps.svelte';
  import { useEntrance, useFill } from '../effects/beat';

  interface Props {
    open: OpenCombo;
    /** Those that the hero may still make in this turn. */
    castsLeft: number;
    onpress: () => void;
  }

  const { open, castsLeft, onpress }: Props = $props();
  const { comboId, name, step, total, percent, next, turnsLeft } = $derived(open.hint);
  const stepsThisTurn = $derived(open.owner.id === HERO ? castsLeft + Number(next.isFeat) : 1);
  /** No turn is left to spare. */
  const urgent = $derived(turnsLeft === 1 || turnsLeft - 1 + stepsThisTurn <= total - step);

  const pop = useEntrance([{ transform: 'scale(0.5)' }, { transform: 'none' }], [0.3, 1.5, 0.6, 1]);
  const fill = useFill(() => percent / 100);
  const squeeze = useSqueeze(4, (box) => isTooTall(box) || isTooWide(box));
  /** What it is down to at each step: fewer words, no next step, and then that in place of its name. */
  const cuts = $derived({
    brief: squeeze.step > 0,
    terse: squeeze.step > 1,
    nameless: squeeze.step > 2,
    capped: squeeze.step < 4,
  });
</script>

<button
  class={{ hostile: open.owner.id !== HERO, lost: open.obstacle }}
  onclick={onpress}
  {@attach pop}
>
  <span class="unseen">{hintText(open)}</span>
  <span class={['inside text-xs-em', cuts]} aria-hidden="true" {@attach squeeze.box}>
    <span class="chain"><Steps combo={entry(CONTENT.combos, comboId)} taken={step} /></span>
    <b class="name">{t(name)}</b>
    <span class="figures">
      <span>
        <span class="step">{t('{step, number}/{total, number} ·', { step, total })}</span>
        {formatPercent(percent / 100)}
      </span>
      {#if !open.obstacle || open.longShot}
        <b class={{ urgent }}>
          <span class="wide">
            {t('{turns, plural, one {# turn} other {# turns}} left', { turns: turnsLeft })}
          </span>
          <span class="narrow"><Emblem id="prepare" />{formatNumber(turnsLeft)}</span>
        </b>
      {/if}
    </span>
    <span class="next">
      {#if open.obstacle}
        <span class="wide">{obstacleText(open, open.obstacle)}</span>
        <span class="narrow">{open.longShot ? t('At risk') : t('Can’t finish')}</span>
      {:else}
        <span class="narrow"><Emblem id={next.ability} /></span>
        <span class="wide"><Trans message={nextStep(open)} /></span>
        <span class="narrow aim">{shortAimText(open)}</span>
      {/if}
    </span>
  </span>
  <i {@attach fill}></i>
</button>

<style>
  button {
    position: relative;
    flex: 1 1 4.15em;
    min-height: var(--strip);
    overflow: hidden;
    border: 1px solid var(--tone);
    border-radius: var(--radius-md);
    background: linear-gradient(var(--gold-surface), var(--panel));
    container: chip / inline-size;
    --tone: var(--gold);
  }

  .hostile {
    background: var(--danger-surface);
    --tone: var(--danger);
  }

  .lost {
    border-style: dashed;
    background: var(--panel-sunken);
    color: var(--text-soft);
    --tone: var(--text-soft);
  }

  .inside {
    display: grid;
    grid-template: 'chain name figures' 'chain next next' / auto minmax(0, 1fr) auto;
    align-items: center;
    padding: 0 var(--space-4-em) var(--space-2-em);
    text-align: start;
    overflow-wrap: anywhere;
    hyphens: auto;
  }

  .capped {
    max-height: var(--strip-text);
  }

  .chain {
    grid-area: chain;
    margin-inline-end: var(--space-4-em);
    --emblem: 1.55em;
  }

  .name {
    grid-area: name;
    color: var(--tone);
  }

  .figures {
    display: flex;
    grid-area: figures;
    gap: var(--space-4-em);
    justify-content: space-between;
    white-space: nowrap;
  }

  .urgent {
    color: var(--danger);
  }

  .next {
    grid-area: next;
  }

  .narrow {
    display: none;
  }

  .narrow :global(svg) {
    vertical-align: top;
  }

  i {
    position: absolute;
    inset: auto 0 0;
    border-block-start: 0.25em solid var(--tone);
    transform-origin: calc(50% - var(--direction) * 50%);
  }

  .brief .narrow {
    display: inline;
  }

  .brief .wide,
  .terse .step,
  .terse:not(.nameless) .next,
  .nameless .name {
    display: none;
  }

  @container chip (max-width: 26em) {
    .inside {
      grid-template: 'chain name' 'chain figures' 'chain next' / auto minmax(0, 1fr);
      line-height: 1.15;
    }
  }

  @container chip (max-width: 18em) {
    .inside {
      font-size: var(--font-2xs-em);
      line-height: 1.05;
      --emblem: 1.05em;
    }

    .chain {
      display: none;
    }
  }

  @container chip (max-width: 9em) {
    .inside {
      padding-inline: var(--space-2-em);
    }

    .wide {
      display: none;
    }

    .narrow {
      display: inline;
    }

    .figures {
      gap: 0;
    }
  }

  @container chip (max-width: 6.2em) {
    .inside {
      padding-inline: var(--space-1-em);
    }

    .step {
      display: none;
    }
  }
</style>
