<script lang="ts">
  import { msg, type Message } from '../../../../engine/message';
  import { isTooTall, isTooWide, useSqueeze } from '../../../../kit/parts/squeeze.svelte';
  import { formatFacts, formatNumber } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { effectLabel } from '../../text/effects';
  import { fatalityOf, type CastPreview } from '../../rules/preview';
  import Emblem from '../art/Emblem.svelte';
  import PoolGems from '../parts/PoolGems.svelte';
  import { castSigns } from '../parts/signs';
  import Signs from '../parts/Signs.svelte';
  import { useFill } from '../effects/beat';
  import { abilityInWords, comboRole, type ComboRole } from '../speech';

  interface Props {
    preview: CastPreview;
    /** The number key that presses it. */
    digit: number;
    /** What its pool holds. */
    mana: number;
    cooldown: number;
    chosen: boolean;
    /** The fight's last blow has landed, and the preview is still of the position before it. */
    isSpent: boolean;
    onpress: () => void;
    onhover: (isOver: boolean) => void;
  }

  const { preview, digit, mana, cooldown, chosen, isSpent, onpress, onhover }: Props = $props();
  const { ability, cost, needsAim } = $derived(preview);
  const { id, pool, aim, effects } = $derived(ability);
  const name = $derived(t(ability.name));
  const ready = $derived(!isSpent && preview.refusal === null);
  const role = $derived(isSpent ? null : comboRole(preview));
  const fatality = $derived(isSpent ? 'no' : fatalityOf(preview));
  const fill = useFill(() => (mana < cost ? mana / cost : 1));

  /** Across, a range is shortened, and then the lesser figures go. */
  const across = useSqueeze(4, isTooWide);
  const signs = $derived(
    castSigns(preview, across.step > 0 ? 'least' : 'ample').slice(0, Math.min(4, 5 - across.step)),
  );
  /** Down, the icon shrinks for a long name, and then the description and the figures go. */
  const down = useSqueeze(3, isTooTall);
  const cuts = $derived({ long: down.step > 0, longer: down.step > 1, longest: down.step > 2 });

  const TAGS: Readonly<Record<ComboRole, Message>> = {
    finishes: msg('Finish', 'A short tag on an ability that finishes a combo'),
    advances: msg('Next', 'A short tag on an ability that is a combo’s next step'),
    misses: msg('Retarget', 'A short tag on an ability that a combo needs on another enemy'),
    opens: msg('Opener', 'A short tag on an ability that starts a combo'),
  };
  const tag = $derived.by(() => {
    if (fatality === 'yes') return msg('Fatal', 'A short tag on an ability that would kill you');
    if (fatality === 'maybe') return msg('Risky', 'A short tag on an ability that may kill you');
    if (chosen && ready) {
      return needsAim ? msg('Aim', 'Choose a place on the board') : msg('Cast', 'Use an ability');
    }
    return role && (ready || role !== 'opens') ? TAGS[role] : null;
  });
</script>

<button
  class={['soft', role, { ready, chosen }]}
  style:--pool="var(--{pool})"
  aria-pressed={chosen}
  aria-keyshortcuts={String(digit)}
  data-ability={id}
  onclick={onpress}
  onpointerenter={({ pointerType }) => onhover(pointerType === 'mouse')}
  onpointerleave={() => onhover(false)}
>
  <span class="unseen">{abilityInWords(preview)}</span>
  <span class="glass cover"><i class="cover" {@attach fill}></i></span>
  <b class="widest-word" aria-hidden="true">{name}</b>
  <span class="card cover" aria-hidden="true">
    <span class={['face cover', cuts]} {@attach down.box}>
      <span class="icon">
        <Emblem {id} />
        {#if aim}<span class="aimed"><Emblem id="aim" /></span>{/if}
      </span>
      <b class={['cost row', { discounted: cost < ability.cost }]}>
        <PoolGems {pool} />{formatNumber(cost)}
      </b>
      <b class="name">{name}</b>
      <span class="result row" {@attach across.box}>
        {#if cooldown > 1 || (cooldown > 0 && !ready)}
          {t('in {turns, plural, one {# turn} other {# turns}}', { turns: cooldown })}
        {:else}
          <Signs {signs} />
        {/if}
      </span>
      <small>{formatFacts(effects.map((effect) => effectLabel(effect, aim)))}</small>
      <kbd>{digit}</kbd>
    </span>
  </span>
  {#if tag}<b class={['tag', { fatal: fatality !== 'no' }]} aria-hidden="true">{t(tag)}</b>{/if}
</button>

<style>
  button {
    position: relative;
    min-width: 0;
    height: var(--card);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-md);
    background: var(--panel-sunken);
    --tag: var(--gold);
  }

  /* It is never seen. It asks the hand for enough width to keep each word of the name whole. */
  .widest-word {
    display: block;
    visibility: hidden;
    width: min-content;
    height: 0;
    font-size: var(--font-2xs-em);
  }

  .card {
    container: card / size;
  }

  .ready {
    border: 1px solid var(--line-bright);
    background: var(--button-fill);
    box-shadow: inset 0 1px var(--shine);
    color: var(--text);
  }

  .ready:is(.advances, .finishes) {
    border-color: var(--gold);
    box-shadow:
      0 0 0 1px var(--gold),
      0 0 0.9em -0.1em var(--glow);
  }

  .opens {
    --tag: var(--line-bright);
  }

  .misses,
  .fatal {
    --tag: var(--danger);
  }

  .chosen {
    outline: 2px solid var(--text-bright);
    transform: translateY(-0.15em);
    --tag: var(--text-bright);
  }

  .glass {
    overflow: hidden;
    border-radius: inherit;
  }

  /* The card's foot fills with mana until it can be paid for. */
  i {
    inset-block-start: calc(100% - 0.19em);
    background: var(--pool);
    transform-origin: calc(50% - var(--direction) * 50%);
  }

  .ready .glass::before {
    position: absolute;
    inset: 0;
    background: var(--pool);
    opacity: 0.3;
    content: '';
    mask: radial-gradient(80% 65% at top, var(--night), transparent);
  }

  .face {
    display: grid;
    grid-template-columns: auto auto;
    place-content: space-evenly center;
    place-items: center;
    padding: var(--space-4-em) 0 var(--space-1-em);
    line-height: 1;
    --emblem: min(34cqw, 38cqh);
  }

  .icon {
    position: relative;
    display: flex;
    opacity: 0.5;
  }

  .ready .icon {
    opacity: 1;
  }

  .cost,
  .result {
    gap: var(--space-1-em);
    font-size: var(--font-2xs-em);
    --emblem: 1.15em;
  }

  .discounted {
    color: var(--good);
    text-decoration: underline;
  }

  .aimed {
    position: absolute;
    inset-block-end: -0.1em;
    inset-inline-start: -0.3em;
    display: flex;
    border-radius: 50%;
    background: var(--well);
    --emblem: max(0.8em, 17cqh);
  }

  .name,
  .result,
  small {
    grid-column: 1 / -1;
    justify-content: center;
    width: 100cqw;
    overflow-wrap: anywhere;
    hyphens: auto;
  }

  .name {
    font-size: clamp(var(--font-2xs-em), 13cqw, var(--font-sm-em));
  }

  small,
  kbd {
    display: none;
  }

  .tag {
    position: absolute;
    inset-block-start: -0.45em;
    left: 50%;
    padding: 0 var(--space-4-em);
    border-radius: var(--radius-sm);
    background: var(--tag);
    color: var(--text-on-light);
    font-size: var(--font-2xs-em);
    line-height: 1.1;
    white-space: nowrap;
    translate: -50%;

    /* Vowel signs stand above the line, and would be dark on dark. */
    &:lang(hi) {
      margin-block-start: calc(-1 * var(--space-2-em));
      padding-block-start: var(--space-2-em);
    }
  }

  @container card (min-height: 5.5em) {
    .face {
      grid-template-columns: auto;
      --emblem: min(60cqw, 36cqh);
    }

    .cost {
      order: 1;
      font-size: var(--font-xs-em);
    }
  }

  @container card (min-height: 7.5em) and (min-width: 5em) {
    .face {
      --emblem: min(60cqw, 31cqh);
    }

    small {
      display: block;
      padding-inline: var(--space-2-em);
      color: var(--text-soft);
      font-size: var(--font-2xs-em);
    }

    kbd {
      position: absolute;
      inset-block-start: 0.9em;
      inset-inline-start: 0.5em;
      display: block;
      font-size: var(--font-2xs-em);
    }
  }

  .face.long {
    --emblem: 23cqh;
  }

  .longer small,
  .longest .result {
    display: none;
  }
</style>
