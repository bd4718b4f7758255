/** Animates one step's events on the fight's screen: lunges, missiles, recoils and flying mana. */
import { eventsOfType, type ClearedEvent, type GameEvent } from '../../../../engine/events';
import { printCell } from '../../../../engine/notation';
import { animate } from '../../../../kit/animation/animate';
import { EASE_OUT } from '../../../../kit/animation/easing';
import type { Point } from '../../../../kit/art/geometry';
import { flashScreen } from '../../../../kit/board/effects/flash';
import { shake } from '../../../../kit/board/feedback';
import type { Settings } from '../../../../platform/profile/settings';
import { HEAVY, weightOf } from '../../hit-weight';
import type { HitEvent } from '../../rules/events';
import { POOL_COLOURS, POOLS } from '../../rules/language';
import { HERO, type CombatantId } from '../../rules/state';
import { DAMAGE_COLOURS } from './attacks';
import { bodyOf, poolOf, relicOf, storeOf } from './popups';
import { burst, gemPicture, streak, throwPicture } from './sprites';

export interface Surface {
  /** The screen, and the layer over it that sprites are added to. */
  readonly root: Element;
  readonly layer: Element;
  readonly beat: number;
  readonly settings: Settings;
}

/** The share of a beat between a blow setting off and landing. */
const IMPACT = 0.4;
const MOST_FLYING_GEMS = 8;
const GOLD = '#ffd666';

/** The middle of whatever the selector names, measured from the layer's corner. */
export function pointOf({ root, layer }: Pick<Surface, 'root' | 'layer'>, selector: string): Point {
  const origin = layer.getBoundingClientRect();
  const { x, y, width, height } = root.querySelector(selector)?.getBoundingClientRect() ?? origin;
  return [x + width / 2 - origin.x, y + height / 2 - origin.y];
}

const cellAt = (cell: number): string => `[data-cell="${printCell(cell)}"]`;

/** Starts an effect. Measuring after a sprite is added would force a layout, so all measure first. */
type Play = () => void;

function move({ root, beat }: Surface, selector: string, poses: string[], delay = 0): Play {
  const keyframes = ['none', ...poses, 'none'].map((transform) => ({ transform }));
  const motion = { keyframes, duration: beat, delay: beat * delay, curve: EASE_OUT };
  const element = root.querySelector(selector);
  return () => element && animate(element, motion);
}

function explode(
  surface: Surface,
  selector: string,
  colour: string,
  reach: number,
  delay = IMPACT,
): Play {
  const at = pointOf(surface, selector);
  const flight = { duration: surface.beat * 1.2, delay: surface.beat * delay };
  return () => burst(surface.layer, at, colour, reach, flight);
}

function collect(surface: Surface, { cells, tiles }: ClearedEvent, struck?: CombatantId): Play[] {
  const stride = Math.ceil(cells.length / MOST_FLYING_GEMS);
  return tiles.flatMap(({ colour }, index) => {
    if (colour === null || index % stride !== 0) return [];
    const pool = POOLS.find((each) => POOL_COLOURS[each].includes(colour));
    const goal = pool ? poolOf(pool) : struck && bodyOf(struck);
    if (!goal) return [];
    const path = [pointOf(surface, cellAt(cells[index])), pointOf(surface, goal)];
    const flight = {
      duration: surface.beat * (pool ? 0.9 : 0.5),
      delay: (index / stride) * surface.beat * 0.06,
    };
    return () => throwPicture(surface.layer, gemPicture(colour), path, 1, flight);
  });
}

function land(surface: Surface, { target, amount, blocked, damageType }: HitEvent): Play[] {
  const body = bodyOf(target.id);
  const weight = weightOf(amount - blocked);
  const force = 1 + 2 * weight;
  const recoil = [
    `translate(${7 * force}%, ${-6 * force}%) rotate(${9 * force}deg) scale(${1 - 0.12 * force})`,
    'translate(-4%) rotate(-4deg)',
  ];
  const colour = DAMAGE_COLOURS[blocked === amount ? 'ice' : damageType];
  return [
    explode(surface, body, colour, Math.min(90, 36 + amount * 4) + 170 * weight),
    move(surface, body, recoil, IMPACT),
  ];
}

/** The screen shakes and flashes once for a whole step, as its heaviest hit deserves. */
function shakeAndFlash({ root, settings }: Surface, events: readonly GameEvent[]): void {
  const jolts = events.flatMap((event): { pixels: number; flash?: string; glare?: number }[] => {
    if (event.type !== 'hit') return [];
    const lost = event.amount - event.blocked;
    const weight = weightOf(lost);
    if (weight >= HEAVY) {
      return [
        {
          pixels: 22 * weight,
          flash: DAMAGE_COLOURS[event.damageType],
          glare: 0.12 + 0.3 * weight,
        },
      ];
    }
    return event.target.id === HERO && lost > 0 ? [{ pixels: Math.min(6, 1 + lost / 2) }] : [];
  });
  const strongest = jolts.sort((a, b) => b.pixels - a.pixels).at(0);
  if (strongest && settings.shake) shake(root, strongest.pixels);
  if (strongest?.flash && settings.flash) flashScreen(strongest.flash, strongest.glare);
}

/** A pose that leans some way towards another combatant, wherever the layout has put the two. */
function towards([from, to]: Point[], percent: number): string {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  return `translate(${Math.cos(heading) * percent}%, ${Math.sin(heading) * percent}%)`;
}

function effectsFor(surface: Surface, event: GameEvent, events: readonly GameEvent[]): Play[] {
  const { root, layer, beat } = surface;
  const hits = eventsOfType(events, 'hit');
  switch (event.type) {
    case 'cleared':
      return collect(surface, event, hits.find(({ cause }) => cause.type === 'gems')?.target.id);
    case 'abilityCast': {
      const card = `[data-ability="${event.ability}"]`;
      const icon = root.querySelector(`${card} svg`)?.cloneNode(true);
      const path = [pointOf(surface, card), pointOf(surface, bodyOf(event.target.id))];
      const lunge = towards([pointOf(surface, bodyOf(HERO)), path[1]], 26);
      return [
        move(surface, bodyOf(HERO), [`${lunge} rotate(8deg) scale(1.25)`]),
        () => icon && throwPicture(layer, icon, path, 2.4, { duration: beat * IMPACT * 1.2 }),
      ];
    }
    case 'enemyActed': {
      const blow = hits.find(({ target, source }) => target.id === HERO && source !== null);
      const path = [pointOf(surface, bodyOf(event.who.id)), pointOf(surface, bodyOf(HERO))];
      const poses = blow
        ? ['translateY(-8%) scale(0.94)', `${towards(path, 25)} rotate(-7deg) scale(1.32)`]
        : ['scale(1.1, 0.88)', 'translateY(-9%) scale(0.96, 1.08)'];
      return [
        move(surface, bodyOf(event.who.id), poses),
        () =>
          blow &&
          streak(layer, path, DAMAGE_COLOURS[blow.damageType], { duration: beat * IMPACT * 1.3 }),
      ];
    }
    case 'hit':
      return land(surface, event);
    case 'manaGained':
      return event.overflow > 0
        ? [move(surface, storeOf('overcharge'), ['scale(1.35)'], 0.8)]
        : [move(surface, poolOf(event.pool), ['scale(1.15)'], 0.8)];
    case 'overchargeGained':
      return [move(surface, storeOf('overcharge'), ['scale(1.35)'], 0.5)];
    case 'defeated':
      return [explode(surface, bodyOf(event.who.id), '#fff', 130)];
    case 'fuseLit':
      return [explode(surface, cellAt(event.cell), DAMAGE_COLOURS.fire, 40)];
    case 'fuseExploded':
      return [explode(surface, cellAt(event.cell), DAMAGE_COLOURS.fire, 120, 0)];
    case 'surgeGained':
      return [move(surface, storeOf('surge'), ['scale(1.35)'], 0.5)];
    case 'overchargeSpent':
      return [explode(surface, storeOf('overcharge'), GOLD, 50, 0)];
    case 'triggered':
      return event.source.type === 'relic'
        ? [move(surface, relicOf(event.source.id), ['scale(1.5)'])]
        : [];
    case 'boardChanged': {
      // A blast and a recolouring are plain to see. One gem among sixty-four is not.
      if (event.change !== 'plant' && event.change !== 'dull') return [];
      const colour = event.change === 'plant' ? GOLD : '#a9a4bd';
      return event.cells.map((cell) => explode(surface, cellAt(cell), colour, 44, 0));
    }
    default:
      return [];
  }
}

export function animateStep(surface: Surface, events: readonly GameEvent[]): void {
  for (const play of events.flatMap((event) => effectsFor(surface, event, events))) play();
  shakeAndFlash(surface, events);
}
