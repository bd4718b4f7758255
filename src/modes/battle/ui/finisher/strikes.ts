/** The blows of a finisher: one for each step, and the jolt of the last. */
import { animate } from '../../../../kit/animation/animate';
import { EASE_OUT } from '../../../../kit/animation/easing';
import { flashScreen } from '../../../../kit/board/effects/flash';
import { shake } from '../../../../kit/board/feedback';
import { COLOURS } from '../../../../engine/tile';
import { weightOf } from '../../hit-weight';
import { HERO } from '../../rules/state';
import { iconOf } from '../art/catalogue';
import { attack, DAMAGE_COLOURS, LANDS } from '../effects/attacks';
import type { Surface } from '../effects/surface';
import { burst, gemPicture, launch, pose, stoneSprite, throwPicture } from '../effects/sprites';
import type { Finisher, Strike } from './finisher';
import type { Mark, Stage } from './stage';

/** An attack's length, and the part of it that passes before it lands, in beats. */
const ATTACK = 1.3;
export const FLIGHT = ATTACK * LANDS;

const GOLD = '#ffd666';
const HOSTILE = '#ff4d6a';

/** `way` is 1 for a push to the right, and -1 for one to the left. */
function push({ body }: Mark, way: number, force: number, duration: number, delay = 0): void {
  const pushed = `translateX(${way * force * 7}%) rotate(${way * force * 5}deg)`;
  const keyframes = [
    { transform: 'none' },
    { transform: pushed, offset: 0.2 },
    { transform: 'none' },
  ];
  if (body) animate(body, { keyframes, duration, delay, curve: EASE_OUT });
}

const wayOf = (from: Mark, to: Mark): number => Math.sign(to.at[0] - from.at[0]);

/** The caster holds it out, as high as the tally allows. */
function raiseIcon(
  { layer, beat }: Surface,
  { caster, targets, headroom }: Stage,
  id: string,
): void {
  const { at, size } = caster;
  const height = Math.max(at[1] - size * 0.85, headroom + size * 0.35);
  const hand = [at[0] + wayOf(caster, targets[0]) * size * 0.6, height] as const;
  const icon = stoneSprite(iconOf(id), Math.min(size * 0.75, 90), `${GOLD}99`);
  const poses = [
    pose(at, 0.3),
    { ...pose(hand, 1.1), offset: 0.35 },
    { ...pose(hand, 1), offset: 0.85 },
    pose(hand, 1.3, 0, 0),
  ];
  launch(layer, icon, poses, { duration: beat });
}

/** A feat was done on the board, so gems fly up from the foot of the arena. */
function throwGems({ layer, beat }: Surface, { box }: Stage, { at, size }: Mark): void {
  COLOURS.forEach((colour, place) => {
    const from = [(box.width * (place + 0.5)) / COLOURS.length, box.height] as const;
    throwPicture(layer, gemPicture(colour), [from, at], size / 100, { duration: beat * FLIGHT });
  });
  burst(layer, at, GOLD, size * 0.7, { duration: beat, delay: beat * FLIGHT });
}

/** Sets off one step's blow, which lands `FLIGHT` beats later. The last is larger, and hits them all. */
export function strike(surface: Surface, stage: Stage, step: Strike, isLast: boolean): void {
  const { layer, beat } = surface;
  const { caster, targets } = stage;
  const { kind } = step;
  raiseIcon(surface, stage, step.id);
  if (kind === 'self') {
    // It strikes no one, so it rings the caster.
    const flight = { duration: beat, delay: beat * FLIGHT * 0.5 };
    return burst(layer, caster.at, DAMAGE_COLOURS.ice, caster.size * 0.8, flight);
  }
  push(caster, wayOf(caster, targets[0]), 2, beat * 0.8);
  for (const target of isLast ? targets : targets.slice(0, 1)) {
    const size = target.size * (isLast ? 1.15 : 0.9);
    if (kind === 'feat') throwGems(surface, stage, target);
    else attack(layer, kind, [caster.at, target.at], { duration: beat * ATTACK }, size);
    if (!isLast) push(target, wayOf(caster, target), 1, beat * 0.6, beat * FLIGHT);
  }
}

/** The screen flashes only here, so a finisher has one flash however many steps it has. */
export function land(surface: Surface, stage: Stage, { owner, total }: Finisher): void {
  const { layer, beat, settings } = surface;
  const colour = owner === HERO ? GOLD : HOSTILE;
  const weight = weightOf(total);
  for (const target of stage.targets) {
    burst(layer, target.at, colour, target.size * (1 + weight), { duration: beat * 1.3 });
    push(target, wayOf(stage.caster, target), 1.5 + 1.5 * weight, beat * 1.2);
  }
  if (settings.shake) shake(stage.arena, 6 + 14 * weight);
  if (settings.flash) flashScreen(colour, 0.14 + 0.2 * weight);
}
