<!-- One finisher, laid over the arena. The turn chart says when its last blow lands. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import type { Session } from '../../../../kit/session/session.svelte';
  import { loadedSound } from '../../../../kit/session/sound-link';
  import { delayed } from '../../../../platform/audio/note';
  import { currentLanguage } from '../../../../platform/language/language';
  import { strikeEffect } from '../../audio/strikes';
  import { HERO } from '../../rules/state';
  import { battleGameOf } from '../battle-game';
  import { beatOf } from '../effects/beat';
  import type { Surface } from '../effects/surface';
  import type { Finisher } from './finisher';
  import { stageOf } from './stage';
  import { FLIGHT, land, strike } from './strikes';
  import Tally from './Tally.svelte';

  interface Props {
    session: Session;
    /** The fight's screen. */
    root: () => Element;
    finisher: Finisher;
    hasLanded: boolean;
    /** How long it stays after that, in milliseconds. */
    life: number;
  }

  const props: Props = $props();
  const { session, finisher, life } = untrack(() => ({ ...props }));
  const root = untrack(() => props.root());
  const { owner, strikes, targets } = finisher;
  const { settings, timing } = session;
  const beat = beatOf(settings);
  const { target } = battleGameOf(session).state.room;
  const stage = stageOf(root, owner, targets.length > 0 ? targets : [target]);
  const focus = owner === HERO ? stage.targets[0] : stage.caster;

  /** The tally's height on a phone, in pixels. */
  const LEAST_HEADROOM = 44;

  let layer: HTMLElement;
  const surface = (): Surface => ({ root, layer, beat, settings });

  let elapsed = $state(0);
  /** With motion off, all of it is there to be read from the start. */
  const progress = $derived(
    props.hasLanded || beat === 0 ? 1 : Math.min(0.99, elapsed / timing.buildUp),
  );

  /** The steps land evenly apart, and the last as the chart's wait ends. */
  function followBuildUp(): () => void {
    const [start, flight] = [performance.now(), timing.act * FLIGHT];
    let launched = 0;
    let frame = requestAnimationFrame(function next() {
      elapsed = performance.now() - start;
      const step = strikes.at(launched);
      if (step && elapsed + flight >= (timing.buildUp * (launched + 1)) / strikes.length) {
        launched++;
        if (beat > 0) strike(surface(), stage, step, launched === strikes.length);
        loadedSound()?.cue(delayed(strikeEffect(step, launched), flight / 1000));
      }
      if (elapsed < timing.buildUp) frame = requestAnimationFrame(next);
    });
    return () => cancelAnimationFrame(frame);
  }

  $effect(() => {
    if (!props.hasLanded) return timing.buildUp > 0 ? followBuildUp() : undefined;
    if (beat > 0) untrack(() => land(surface(), stage, finisher));
  });

  const closeIn = entrance(() => ({
    keyframes: [
      { opacity: 0, transform: 'scale(1.5) rotate(-8deg)' },
      { opacity: 1, transform: 'scale(1.2) rotate(-6deg)', offset: 0.15 },
      { opacity: 1, transform: 'none' },
    ],
    duration: timing.buildUp,
  }));
  const fade = entrance(() => ({
    keyframes: [{ opacity: 1 }, { opacity: 1, offset: 0.85 }, { opacity: 0 }],
    duration: life,
  }));
</script>

<div
  class={['finisher', { hostile: owner !== HERO, faded: beat > 0 && props.hasLanded }]}
  data-finisher
  style:left="{stage.box.x}px"
  style:top="{stage.box.y}px"
  style:width="{stage.box.width}px"
  style:height="{stage.box.height}px"
  {@attach beat > 0 && props.hasLanded && fade}
>
  <div class="blows cover" bind:this={layer}>
    {#if beat > 0 && !props.hasLanded}
      <div
        class="focus cover decor"
        style:--at="{focus.at[0]}px {focus.at[1]}px"
        style:--size="{focus.size}px"
        {@attach closeIn}
      ></div>
    {/if}
  </div>
  <div
    class={['heading', { lowered: stage.headroom < LEAST_HEADROOM }]}
    dir={currentLanguage().dir}
    style:--above="{stage.box.y}px"
    style:--headroom="{stage.headroom}px"
    style:--strip-end="{stage.strip.bottom}px"
    style:--strip-height="{stage.strip.height}px"
  >
    <Tally {finisher} struck={Math.floor(progress * strikes.length)} {progress} />
  </div>
</div>

<style>
  /* stylelint-disable color-no-hex -- a drawing */
  .finisher {
    position: absolute;
    container-type: size;
    --rim: var(--gold);
    --fill: linear-gradient(90deg, #250d45, #4d1670, #250d45) #250d45;
    --line: #ffd66638;
  }

  .hostile {
    --rim: var(--danger);
    --fill: var(--danger-surface);
    --line: #ff4d6a48;
  }

  .faded {
    opacity: 0;
  }

  /* The first combo earns an achievement, whose notice comes up in the tally's place. */
  :global(body:has([data-finisher]) .toast.achievement) {
    opacity: 0;
  }

  .blows {
    overflow: clip;
    border-radius: var(--radius-lg);
  }

  /* The cave darkens, and lines close in on the enemy. */
  .focus {
    background:
      repeating-conic-gradient(at var(--at), var(--line) 0 1.5deg, transparent 0 11.25deg),
      var(--shade);
    transform-origin: var(--at);
    mask: radial-gradient(
      circle at var(--at),
      transparent calc(var(--size) * 0.7),
      #000 calc(var(--size) * 1.5)
    );
  }

  .heading {
    position: relative;
    display: grid;
    font-size: clamp(var(--font-md), min(4cqw, 9cqh), var(--font-3xl));
    translate: 0 clamp(-1 * var(--above), var(--headroom) - 100%, 0px);
  }

  /* A low arena has no room for it, so it takes the place of its combo's chip. */
  .lowered {
    min-height: var(--strip-height);
    translate: 0 calc(var(--strip-end) - 100%);
  }

  /* The next cast's preview needs that place too. */
  :global([data-previewing]) .lowered {
    visibility: hidden;
  }
</style>
