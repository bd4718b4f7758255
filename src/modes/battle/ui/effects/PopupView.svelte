<script lang="ts">
  import { fleeting } from '../../../../kit/animation/animate';
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import { currentLanguage } from '../../../../platform/language/language';
  import { HEAVY } from '../../hit-weight';
  import { damageName } from '../../text/names';
  import Emblem from '../art/Emblem.svelte';
  import Blocked from '../parts/Blocked.svelte';
  import type { PlacedPopup } from './placing';
  import { COMBOS } from './popups';

  /** `life` is how long it moves for, in milliseconds. At 0 it stands still. */
  const { popup, life }: { popup: PlacedPopup; life: number } = $props();
  const {
    at,
    point,
    row,
    tone,
    icon,
    text,
    weight = 0,
    blocked,
    damageType,
    wait,
  } = $derived(popup);

  const RISE: Keyframe[] = [
    { opacity: 0, transform: 'scale(0.4)' },
    { opacity: 0, transform: 'scale(0.4)', offset: 0.08, easing: 'ease' },
    { opacity: 1, transform: 'scale(1.3)', offset: 0.15, easing: 'ease' },
    { transform: 'none', offset: 0.24, easing: 'ease' },
    { opacity: 1, offset: 0.78, easing: 'ease' },
    { opacity: 0, transform: 'translateY(-0.8rem)' },
  ];
  const TOPPLE = fleeting([
    { transform: 'none', easing: 'ease' },
    { opacity: 1, transform: 'rotate(3deg)', offset: 0.55, easing: 'ease' },
    { opacity: 0, transform: 'translateY(4em) rotate(16deg)' },
  ]);
  const show = entrance(() => ({
    keyframes: tone === 'lost' ? TOPPLE : RISE,
    duration: life,
    delay: wait,
  }));
</script>

<b
  dir={currentLanguage().dir}
  class={[
    'text-sm-em row',
    tone,
    { caption: popup.pile === 'caption' },
    { outlined: tone === 'hit', moving: life > 0, note: at === COMBOS, heavy: weight >= HEAVY },
  ]}
  style:--x="{point[0]}px"
  style:--row={row}
  style:--weight={weight}
  style:top="{point[1]}px"
  {@attach show}
>
  {#if icon}<Emblem id={icon} />{/if}{text()}
  {#if damageType && life === 0}
    <span class="kind row"><Emblem id={damageType} />{damageName(damageType)}</span>
  {/if}
  {#if blocked}<small><Blocked amount={blocked} /></small>{/if}
</b>

<style>
  b {
    position: absolute;
    z-index: 1;
    gap: var(--space-2-em);
    width: max-content;
    max-width: 94%;
    padding: var(--space-1-em) var(--space-4-em);
    border-radius: var(--radius-md);
    background: var(--plate-dense);
    color: var(--text-bright);
    /* Centred on its subject, but never off the side of the stage. */
    translate: clamp(0px, var(--x) - 50%, 100cqw - 100%) calc(var(--row) * var(--pitch) - 100%);
    --pitch: max(1.5rem, 3.6cqmin);
  }

  .caption {
    padding: 0 var(--space-2-em);
    font-size: var(--font-2xs-em);
    line-height: 1.3;
    --emblem: 1.2em;
    --pitch: 1.4em;
  }

  .moving {
    opacity: 0;
  }

  /* stylelint-disable color-no-hex, declaration-property-unit-disallowed-list -- drawn lettering */
  .hit {
    z-index: 2;
    background: none;
    margin-block-start: calc(var(--weight) * var(--space-3-em));
    padding-inline: var(--space-1-em);
    font-size: calc(1.9em + var(--weight) * 3.6em);
    font-weight: 900;
    line-height: 0.9;
    --edge: 0.08em;
    --ink: #8f0a2c;
  }

  .heavy {
    z-index: 3;
    color: #ffe45c;
    font-style: italic;
    text-shadow:
      var(--ring),
      0 0 0.35em #ff7a1f;
  }

  small {
    font-size: var(--font-md);
  }

  .kind {
    gap: var(--space-1-em);
    padding: var(--space-1-em) var(--space-3-em);
    border-radius: var(--radius-md);
    background: var(--plate-dense);
    color: var(--text-bright);
    font-size: var(--font-2xs);
    font-style: normal;
    font-weight: 700;
    text-shadow: none;
  }

  .relic {
    border: 1px solid;
    color: var(--gold);
  }

  .relic:not(.caption) {
    --emblem: 1.7em;
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--danger);
  }

  .note {
    padding-block: 0;
    border: 1px solid;
  }

  /* It lies on the strip, which the next cast's preview takes over. */
  :global([data-previewing]) .note {
    visibility: hidden;
  }

  .opened {
    color: var(--gold);
  }

  .advanced {
    background: var(--gold);
    color: var(--text-on-light);
    font-size: var(--font-lg-em);
  }

  .lost {
    border-style: dashed;
    color: #c9c6d6;
    text-decoration: line-through var(--danger);
  }
</style>
