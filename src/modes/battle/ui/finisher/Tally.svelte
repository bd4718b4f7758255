<!-- A finisher's name, its steps and its sum, as far as they have come. -->
<script lang="ts">
  import type { GameEvent } from '../../../../engine/events';
  import { sumOf } from '../../../../engine/sum';
  import { formatList, formatNumber } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { weightOf } from '../../hit-weight';
  import { stacksText } from '../../text/effects';
  import Emblem from '../art/Emblem.svelte';
  import { useEntrance } from '../effects/beat';
  import { minus, plus, popupFor } from '../effects/popups';
  import type { Finisher } from './finisher';
  import { PART_LABELS } from './words';

  interface Props {
    finisher: Finisher;
    /** How many steps have struck. */
    struck: number;
    /** From 0 to 1, where the last blow lands. */
    progress: number;
  }

  const { finisher, struck, progress }: Props = $props();
  const { combos, strikes, parts, total, instead } = $derived(finisher);

  /** The name has the start to itself. Then each part runs up the total, and rests before the next. */
  const counted = $derived(((progress - 0.15) / 0.85) * parts.length);
  const shareOf = (place: number): number => Math.min(1, Math.max(0, (counted - place) * 1.4));
  const count = $derived(
    Math.round(sumOf([...parts.entries()], ([place, { amount }]) => amount * shareOf(place))),
  );

  const signed = (amount: number): string => (amount < 0 ? minus(-amount) : plus(amount))();

  function gainOf(event: GameEvent): { icon: string; text: string }[] {
    if (event.type === 'statusApplied') {
      return [{ icon: event.status, text: stacksText(event.status, event.amount) }];
    }
    const popup = popupFor(event);
    return popup ? [{ icon: popup.icon ?? 'mana', text: popup.text() }] : [];
  }

  const pop = useEntrance([
    { transform: 'scale(1.9)', opacity: 0 },
    { transform: 'none', opacity: 1, offset: 0.55 },
    { transform: 'none', opacity: 1 },
  ]);
  const slam = useEntrance([{ transform: 'scale(1.6) rotate(-6deg)' }, { transform: 'none' }]);
</script>

<div class="tally">
  <div class="title row" {@attach pop}>
    <span class="steps row">
      {#each strikes as { id, kind }, place (place)}
        <span class={[kind, { waits: place >= struck }]} {@attach place < struck && slam}>
          <Emblem {id} />
        </span>
      {/each}
    </span>
    <strong class={['gold', { several: combos.length > 1 }]}>
      {formatList(combos.map(({ name }) => t(name)))}
    </strong>
  </div>
  <p class="wrap">
    {#each parts as { name, amount }, place (name)}
      {const isDue = $derived(counted > place)}
      <span class={[name, { hidden: !isDue }]} {@attach isDue && pop}>
        {t(PART_LABELS[name])}
        <b>{place === 0 ? formatNumber(amount) : signed(amount)}</b>
      </span>
    {/each}
    {#each instead.flatMap(gainOf) as { icon, text }, place (place)}
      <b class={['gain row', { hidden: progress < 0.7 }]} {@attach progress >= 0.7 && pop}>
        <Emblem id={icon} />{text}
      </b>
    {/each}
  </p>
  {#if parts.length > 0}
    <b
      class={['total outlined', { hidden: counted <= 0, whole: progress === 1 }]}
      style:--weight={weightOf(total)}
      style:min-width="{`${total}`.length}ch"
      {@attach progress === 1 && slam}
    >
      {formatNumber(count)}
    </b>
  {/if}
</div>

<style>
  .tally {
    display: grid;
    grid-template: 'title total' auto 'parts total' auto / minmax(0, auto) auto;
    place-content: center;
    align-items: center;
    padding: var(--space-1-em) var(--space-3-em);
    border-block: 2px solid var(--rim);
    border-radius: var(--radius-md);
    background: var(--fill);
    box-shadow: 0 0 1em var(--shadow);
    color: var(--text-bright);
    line-height: 1.1;
  }

  .title {
    grid-area: title;
    gap: var(--space-3-em);
    justify-content: center;
  }

  strong {
    font-size: var(--font-lg-em);
    font-style: italic;
    line-height: 1;
  }

  .several {
    font-size: var(--font-sm-em);
  }

  .steps {
    gap: var(--space-1-em);
    --emblem: 1.35em;
  }

  .steps span {
    display: flex;
  }

  .waits {
    opacity: 0.3;
  }

  p {
    grid-area: parts;
    gap: 0 var(--space-4-em);
    align-items: baseline;
    justify-content: center;
    font-size: var(--font-2xs-em);
    white-space: nowrap;
  }

  p b {
    font-size: var(--font-xl-em);
  }

  .combo {
    color: var(--gold);
  }

  .overcharge {
    color: var(--text-urgent);
  }

  .blocked {
    color: var(--accent);
  }

  .gain {
    gap: var(--space-1-em);
    align-self: center;
    color: var(--good);
    --emblem: 1.1em;
  }

  .hidden {
    visibility: hidden;
  }

  /* stylelint-disable color-no-hex, declaration-property-unit-disallowed-list -- drawn lettering */
  .total {
    grid-area: total;
    margin-inline-start: 0.2em;
    font-size: calc(2.1em + var(--weight) * 0.7em);
    font-style: italic;
    font-variant-numeric: tabular-nums;
    font-weight: 900;
    line-height: 0.85;
    text-align: center;
    transform-origin: 50% 20%;
    --edge: 0.06em;
    --ink: #8f0a2c;
  }

  .whole {
    color: #ffe45c;
    text-shadow:
      var(--ring),
      0 0 0.35em #ff7a1f;
  }
</style>
