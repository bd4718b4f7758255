<script lang="ts">
  import { effectLabel } from '../../../content/text/effects';
  import type { CastPreview } from '../../../rules/combat/preview';
  import { count } from '../../../rules/combat/words';
  import Emblem from '../art/Emblem.svelte';
  import PoolGems from '../parts/PoolGems.svelte';
  import { castSigns } from '../parts/signs';
  import Signs from '../parts/Signs.svelte';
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
  const { id, name, pool, cost } = $derived(preview.ability);
  const ready = $derived(preview.refusal === null);
  const role = $derived(comboRole(preview));
  /** Without the listed damage, which would contradict the real total above it. */
  const caption = $derived(
    preview.ability.effects
      .map((effect) =>
        effect.type === 'damage'
          ? effect.damageType + (effect.on === 'foes' ? ' to all' : '')
          : effectLabel(effect),
      )
      .join(', '),
  );
  const TAGS = { Finishes: 'Finish', Advances: 'Next', Misses: 'Retarget', Opens: 'Opener' };
</script>

<button
  class={[role, { ready, chosen }]}
  style:--pool="var(--{pool})"
  aria-pressed={chosen}
  aria-keyshortcuts={String(digit)}
  data-ability={id}
  onclick={onpress}
  onpointerenter={({ pointerType }) => onhover(pointerType === 'mouse')}
  onpointerleave={() => onhover(false)}
>
  <span class="unseen">{abilityInWords(preview)}</span>
  <span class="glass"><i style:transform="scaleX({Math.min(1, mana / cost)})"></i></span>
  <span class={['face', { long: name.length > 12 }]} aria-hidden="true">
    <span class="icon"><Emblem {id} /></span>
    <b class="cost"><PoolGems {pool} />{cost}</b>
    <b class="name">{name}</b>
    <span class="result">
      {#if cooldown > 1 || (cooldown > 0 && !ready)}
        in {count(cooldown, 'turn')}
      {:else}
        <Signs signs={castSigns(preview)} />
      {/if}
    </span>
    <small>{caption}</small>
    <kbd>{digit}</kbd>
  </span>
  {#if chosen && ready}
    <b class="tag" aria-hidden="true">Cast</b>
  {:else if role && (ready || role !== 'Opens')}
    <b class="tag" aria-hidden="true">{TAGS[role]}</b>
  {/if}
</button>

<style>
  button {
    position: relative;
    flex: 1 1 3.9em;
    height: var(--card);
    padding: 0;
    border: 1px dashed var(--line-strong);
    border-radius: 0.65em;
    background: #130f2c;
    color: var(--text-soft);
    cursor: pointer;
    container: card / size;
    transition: transform 0.1s;
    --tag: var(--gold);
  }

  .ready {
    border: 1px solid #b9a5ff;
    background: linear-gradient(#3b2e80, #221a4e);
    box-shadow: inset 0 1px #ffffff40;
    color: var(--text);
  }

  .ready:is(.Advances, .Finishes) {
    border-color: var(--gold);
    box-shadow:
      0 0 0 1px var(--gold),
      0 0 0.9em #ffb52eb0;
  }

  .Opens {
    --tag: #cfc4ff;
  }

  .Misses {
    --tag: var(--danger);
  }

  .chosen {
    outline: 2px solid #fff;
    transform: translateY(-0.15em);
    --tag: #fff;
  }

  .glass,
  .face,
  i {
    position: absolute;
    inset: 0;
  }

  .glass {
    overflow: hidden;
    border-radius: inherit;
  }

  /* The card's foot fills with mana until it can be paid for. */
  i {
    top: calc(100% - 0.19em);
    background: var(--pool);
    transform-origin: left;
    transition: transform var(--beat);
  }

  .ready .glass::before {
    position: absolute;
    inset: 0;
    background: var(--pool);
    opacity: 0.3;
    content: '';
    mask: radial-gradient(80% 65% at top, #000, transparent);
  }

  .face {
    display: grid;
    grid-template-columns: auto auto;
    place-content: space-evenly center;
    place-items: center;
    padding: 0.3em 0 0.15em;
    line-height: 1;
    --emblem: min(40cqw, 42cqh);
  }

  .icon {
    display: flex;
    opacity: 0.5;
  }

  .ready .icon {
    opacity: 1;
  }

  .cost,
  .result {
    display: flex;
    gap: 0.15em;
    align-items: center;
    font-size: 0.72em;
    --emblem: 1.2em;
  }

  .name,
  .result,
  small {
    grid-column: 1 / -1;
  }

  .name {
    font-size: clamp(0.63em, 13cqw, 0.85em);
  }

  small,
  kbd {
    display: none;
  }

  .tag {
    position: absolute;
    top: -0.65em;
    left: 50%;
    padding: 0.1em 0.5em;
    border-radius: 0.6em;
    background: var(--tag);
    color: #2b1a02;
    font-size: 0.62em;
    line-height: 1.1;
    text-transform: uppercase;
    translate: -50%;
  }

  /* The icon gives way to a name that takes two lines. */
  @container card (max-width: 4.4em) {
    .long {
      --emblem: 28cqh;
    }
  }

  @container card (min-height: 5.5em) {
    .face {
      grid-template-columns: auto;
      --emblem: min(60cqw, 36cqh);
    }

    .cost {
      order: 1;
      font-size: 0.8em;
    }
  }

  @container card (min-height: 7.5em) and (min-width: 5em) {
    small {
      display: block;
      color: var(--text-soft);
      font-size: 0.62em;
    }

    kbd {
      position: absolute;
      top: 0.5em;
      left: 0.5em;
      display: block;
      font-size: 0.6em;
    }
  }
</style>
