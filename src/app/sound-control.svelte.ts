import type { RunningApp } from '../kit/app';
import { screensOf } from '../kit/mode-screens';
import { loadSound, setSoundMood, setSoundVolumes, wakeSound } from '../kit/session/sound-link';

/**
 * The events in which some browser lets audio start. A drag on the board makes no `click`, so iOS
 * needs `touchend`, and a screen reader's press may make nothing but a `click`.
 */
const GESTURES = ['keydown', 'pointerdown', 'mousedown', 'pointerup', 'touchend', 'click'];

function onGesture(event: Event): void {
  // A finger or a pen allows nothing until it lifts, which leaves time to fetch the synthesiser.
  const isTooEarly =
    event.type === 'pointerdown' && (event as PointerEvent).pointerType !== 'mouse';
  if (isTooEarly) void loadSound();
  else wakeSound();
}

/** Keeps the synthesiser in step with the settings and the game. Call it in a component. */
export function controlSound(app: RunningApp): void {
  $effect(() => setSoundVolumes(app.settings));

  const mood = $derived.by(() => {
    const { session } = app;
    return (
      session && (screensOf(session.game.mode).song?.(session.game) ?? session.definition.mood)
    );
  });

  // Away from a game the last tune plays on, so that its volume can be set by ear.
  $effect(() => {
    if (mood) setSoundMood(mood);
  });

  // Every gesture counts, since a browser may stop the audio again at any interruption.
  $effect(() => {
    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    for (const type of GESTURES) addEventListener(type, onGesture, options);
    return () => listening.abort();
  });
}
