<script lang="ts">
  import { counted } from '../../../../engine/words';
  import { t } from '../../../../platform/language/t';
  import { effectLabel } from '../../text/effects';
  import { fatalityOf, type CastPreview } from '../../rules/preview';
  import Emblem from '../art/Emblem.svelte';
  import PoolGems from '../parts/PoolGems.svelte';
  import { castSigns } from '../parts/signs';
  import Signs from '../parts/Signs.svelte';
  import { useFill } from '../effects/beat';
  import { abilityInWords, comboRole } from '../speech';

  interface Props {
    preview: CastPreview;
    /** The number key that presses it. */
    digit: number;
    /** What its pool holds. */
    mana: number;
    cooldown: number;
    chosen: boolean;
    onpress: () => void;
    onhover: (isOver: boolean) => void;
  }

  const { preview, digit, mana, cooldown, chosen, onpress, onhover }: Props = $props();
  const { ability, cost, spendsSurge, needsAim } = $derived(preview);
  const { id, pool, aim, effects } = $derived(ability);
  const name = $derived(t(ability.name));
  const ready = $derived(preview.refusal === null);
  const role = $derived(comboRole(preview));
  const fatality = $derived(fatalityOf(preview));
  const signs = $derived(castSigns(preview));
  /** A narrow card has no room for a second figure. */
  const wordy = $derived(
    signs.at(0)?.blocked !== undefined ||
      `${signs.at(0)?.value}`.length > 2 ||
      signs.some(({ backfires }) => backfires),
  );
  /** A name breaks only between words, so the longest sets the card's least width. */
  const letters = $derived(Math.max(...name.split(' ').map(({ length }) => length)));
  const fill = useFill(() => (mana < cost ? mana / cost : 1));
  const TAGS = { Finishes: 'Finish', Advances: 'Next', Misses: 'Retarget', Opens: 'Opener' };
</script>

<button
  class={['soft', role, { ready, chosen }]}
  style:--letters={letters}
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
  <span class={['face cover', { long: name.includes(' ') && name.length > 9 }]} aria-hidden="true">
    <span class="icon">
      <Emblem {id} />
      {#if aim}<span class="badge aimed"><Emblem id="aim" /></span>{/if}
    </span>
    <b class={['cost row', { discounted: cost < ability.cost }]}><PoolGems {pool} />{cost}</b>
    <b class="name">{name}</b>
    <span class={['result row', { wordy }]}>
      {#if cooldown > 1 || (cooldown > 0 && !ready)}
        in {counted(cooldown, 'turn')}
      {:else}
        <Signs {signs} />
      {/if}
    </span>
    <small>{effects.map((effect) => effectLabel(effect, aim)).join(', ')}</small>
    <kbd>{digit}</kbd>
  </span>
  {#if ready && spendsSurge}<span class="badge surge"><Emblem id="surge" /></span>{/if}
  {#if fatality !== 'no'}
    <b class="tag fatal" aria-hidden="true">{fatality === 'yes' ? 'Fatal' : 'Risky'}</b>
  {:else if chosen && ready}
    <b class="tag" aria-hidden="true">{needsAim ? 'Aim' : 'Cast'}</b>
  {:else if role && (ready || role !== 'Opens')}
    <b class="tag" aria-hidden="true">{TAGS[role]}</b>
  {/if}
</button>

<style>
  button {
    position: relative;
    flex: 1 1 max(3.75em, var(--letters) * 0.43em);
    height: var(--card);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-md);
    background: var(--panel-sunken);
    container: card / size;
    transition: transform 0.1s;
    --tag: var(--gold);
  }

  .ready {
    border: 1px solid var(--line-bright);
    background: var(--button-fill);
    box-shadow: inset 0 1px var(--shine);
    color: var(--text);
  }

  .ready:is(.Advances, .Finishes) {
    border-color: var(--gold);
    box-shadow:
      0 0 0 1px var(--gold),
      0 0 0.9em -0.1em var(--glow);
  }

  .Opens {
    --tag: var(--line-bright);
  }

  .Misses,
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
    transform-origin: left;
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

  .badge {
    position: absolute;
    display: flex;
    border-radius: 50%;
    background: var(--well);
    --emblem: 0.95em;
  }

  .surge {
    inset-block-start: -0.25em;
    inset-inline-end: -0.2em;
  }

  .aimed {
    inset-block-end: -0.1em;
    inset-inline-start: -0.3em;
    --emblem: max(0.8em, 17cqh);
  }

  .name,
  .result,
  small {
    grid-column: 1 / -1;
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
    translate: -50%;
  }

  @container card (max-width: 9em) {
    .result > :global(:nth-child(n + 4)),
    .wordy > :global(:nth-child(3)) {
      display: none;
    }
  }

  /* The icon gives way to a name that takes two lines, and lesser figures to the first. */
  @container card (max-width: 5.6em) {
    .face.long {
      --emblem: 23cqh;
    }

    .result > :global(:nth-child(3)),
    .wordy > :global(:nth-child(2)) {
      display: none;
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
      inset-block-start: 0.5em;
      inset-inline-start: 0.5em;
      display: block;
      font-size: var(--font-2xs-em);
    }
  }
</style>
