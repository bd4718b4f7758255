/** The blows of one step: whoever acts lunges, each hit is an attack, and whoever is hit recoils. */
import { eventsOfType, type GameEvent } from '../../../../engine/events';
import { animate } from '../../../../kit/animation/animate';
import { between, type Point } from '../../../../kit/art/geometry';
import { HEAVY, weightOf } from '../../hit-weight';
import { hitsOn } from '../../rules/damage';
import type { HitEvent } from '../../rules/events';
import { HERO, type CombatantId } from '../../rules/state';
import { attack, DAMAGE_COLOURS, LANDS } from './attacks';
import { bodyOf } from './popups';
import { burst, throwPicture } from './sprites';
import { move, pointOf, type Play, type Surface } from './surface';

/** In beats: one attack, the most that several on one target take in all, and the usual gap between them. */
const ONE = 1.45;
const ALL = 1.6;
const GAP = 0.3;

/** How many beats after its step a lone attack lands. */
export const IMPACT = ONE * LANDS;

/** In pixels. An attack is a little smaller than its target, within these. */
const [SMALLEST, LARGEST] = [50, 190];

/** In beats. However many hits there are, each is seen, and the last is over in time. */
function rhythmOf(count: number): { gap: number; length: number } {
  const gap = Math.min(GAP, (2 * GAP) / Math.max(1, count - 1));
  return { gap, length: Math.min(ONE, ALL - gap * (count - 1)) };
}

/** How many beats after the first on its target a hit lands. */
export function latenessOf(event: GameEvent, events: readonly GameEvent[]): number {
  if (event.type !== 'hit') return 0;
  const hits = hitsOn(eventsOfType(events, 'hit'), event.target.id);
  return hits.indexOf(event) * rhythmOf(hits.length).gap;
}

/** One jolt away from the blow for each hit, the last of which takes a while to settle. */
function recoil({ root, beat }: Surface, hits: readonly HitEvent[], side: number): Play {
  const { gap, length } = rhythmOf(hits.length);
  const whole = gap * (hits.length - 1) + length * (1 - LANDS);
  const jolts = hits.flatMap(({ amount, blocked }, order): Keyframe[] => {
    const force = 1 + 2 * weightOf(amount - blocked);
    const transform = `translate(${7 * force * side}%, ${-3 * force}%) rotate(${5 * force * side}deg)`;
    return [
      { transform: 'none', offset: (order * gap) / whole },
      { transform, offset: ((order + 0.35) * gap) / whole, easing: 'ease-in-out' },
    ];
  });
  const keyframes = [...jolts, { transform: 'none' }];
  const body = root.querySelector(bodyOf(hits[0].target.id));
  return () =>
    body && animate(body, { keyframes, duration: beat * whole, delay: beat * length * LANDS });
}

function strike(surface: Surface, hits: readonly HitEvent[], isActing: boolean): Play[] {
  const { root, layer, beat } = surface;
  const { id } = hits[0].target;
  const { gap, length } = rhythmOf(hits.length);
  const centre = pointOf(surface, bodyOf(id));
  const width = root.querySelector(bodyOf(id))?.clientWidth ?? 0;
  const size = Math.min(LARGEST, Math.max(SMALLEST, width * 0.76));
  const attacks = hits.map(({ source, cause, damageType, amount, blocked }, order): Play => {
    // Each of several lands on a spot of its own, so that they can be counted.
    const stray = hits.length > 1 ? size * (order / (hits.length - 1) - 0.5) : 0;
    const to: Point = [centre[0] + stray * 0.4, centre[1] + stray * (order % 2 ? 0.25 : -0.25)];
    // A status works from within, and purple gems and fuses come from the board.
    const isThrown = source && cause.type !== 'gems' && cause.type !== 'fuse';
    const from = isThrown ? between(pointOf(surface, bodyOf(source.id)), to, 0.15) : to;
    const flight = { duration: beat * length, delay: beat * gap * order };
    const weight = weightOf(amount - blocked);
    const scale = (isThrown && hits.length === 1 ? 1 : 0.75) + 0.3 * weight;
    return () => {
      attack(layer, damageType, [from, to], flight, size * scale);
      if (weight < HEAVY) return;
      burst(layer, to, DAMAGE_COLOURS[damageType], size * scale, {
        duration: flight.duration * (1 - LANDS),
        delay: flight.delay + flight.duration * LANDS,
      });
    };
  });
  if (isActing) return attacks;
  const foe = pointOf(surface, bodyOf(id === HERO ? 1 : HERO));
  return [...attacks, recoil(surface, hits, centre[0] < foe[0] ? -1 : 1)];
}

/** Draws back, and then leans towards another combatant, wherever the layout has put the two. */
function lunge(surface: Surface, who: CombatantId, at: CombatantId): Play {
  const [from, to] = [who, at].map((id) => pointOf(surface, bodyOf(id)));
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const lean = (percent: number): string =>
    `translate(${Math.cos(heading) * percent}%, ${Math.sin(heading) * percent}%)`;
  return move(surface, bodyOf(who), [`${lean(-5)} scale(0.96)`, `${lean(18)} scale(1.12)`]);
}

const hop = (surface: Surface, who: CombatantId): Play =>
  move(surface, bodyOf(who), ['scale(1.1, 0.88)', 'translateY(-9%) scale(0.96, 1.08)']);

/** An ability that deals no damage throws its icon at its target, or up over the hero. */
function conjure(surface: Surface, ability: string, target: CombatantId): Play {
  const { root, layer, beat } = surface;
  const icon = root.querySelector(`[data-ability="${ability}"] svg`)?.cloneNode(true);
  const [from, [x, y]] = [HERO, target].map((id) => pointOf(surface, bodyOf(id)));
  const to: Point = [x, target === HERO ? y - SMALLEST : y];
  return () => icon && throwPicture(layer, icon, [from, to], 1.8, { duration: beat * 0.8 });
}

export function blowsIn(surface: Surface, events: readonly GameEvent[]): Play[] {
  const hits = eventsOfType(events, 'hit');
  const cast = eventsOfType(events, 'abilityCast').at(0);
  const actor = cast ? HERO : eventsOfType(events, 'enemyActed').at(0)?.who.id;
  const plays = [...new Set(hits.map(({ target }) => target.id))].flatMap((id) =>
    strike(surface, hitsOn(hits, id), id === actor),
  );
  if (actor === undefined) return plays;
  const blow = hits.find(({ source }) => source?.id === actor);
  const target = blow?.target.id ?? cast?.target.id ?? actor;
  plays.push(target === actor ? hop(surface, actor) : lunge(surface, actor, target));
  if (cast && !blow) plays.push(conjure(surface, cast.ability, target));
  return plays;
}
