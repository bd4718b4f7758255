/** The readers of a game's events that draw nothing: sound, shake and vibration. */
import { eventsOfType, type ClearedEvent, type GameEvent } from '../../engine/events';
import { animate } from '../animation/animate';
import { motion } from '../animation/motion.svelte';
import { withPicture } from '../animation/picture';
import { screensOf } from '../mode-screens';
import type { Session } from '../session/session.svelte';
import { loadedSound } from '../session/sound-link';

/** Picks out the events of a step that the player is told of. */
export type Heard = (events: readonly GameEvent[]) => readonly GameEvent[];

/** In pixels. Any special going off shakes harder than any match. */
function shakeStrength({ blasts, chain, tiles }: ClearedEvent): number {
  return blasts.length > 0 ? Math.min(11, 5 + tiles.length / 5) : Math.min(3.5, 0.7 + chain * 0.5);
}

export function shake(element: Element, strength: number, delay = 0): void {
  // Jumps of whole pixels read as a jolt, and spare the compositor from resampling every layer.
  const keyframes = [1, -0.8, 0.55, -0.3, 0.12, 0].map((swing, index): Keyframe => {
    const [x, y] = [1, index % 3 ? 0.6 : -0.5].map((axis) => Math.round(axis * swing * strength));
    return { transform: `translate(${x}px, ${y}px)`, easing: 'step-end' };
  });
  // Still until the picture is due.
  keyframes[0].offset = 0.001;
  keyframes.unshift({ transform: 'translate(0, 0)' });
  animate(element, { keyframes, duration: 140 + strength * 20, delay });
}

/** Returns a stop. */
export function giveFeedback(session: Session, board: Element, heard: Heard): () => void {
  const { cues } = screensOf(session.mode.id);
  const stepped = session.turn.on('stepped', ({ events }) => {
    const audible = heard(events);
    if (audible.length > 0) withPicture(() => loadedSound()?.play(audible, cues));
    const [cleared] = eventsOfType(audible, 'cleared');
    if (!cleared) return;
    const { settings } = session;
    if (settings.shake && !motion.reduced) shake(board, shakeStrength(cleared));
    if (settings.vibration && navigator.userActivation?.hasBeenActive) {
      withPicture(() => navigator.vibrate?.(cleared.blasts.length > 0 ? 45 : 10));
    }
  });
  const refused = session.turn.on('refused', () => loadedSound()?.cue('refused'));
  return () => [stepped, refused].forEach((subscription) => subscription.unsubscribe());
}
