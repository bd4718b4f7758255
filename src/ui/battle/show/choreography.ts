/** Acts out one step's events on the fight's screen: lunges, missiles, recoils and flying mana. */
import type { Settings } from '../../../progress/settings';
import { POOL_COLOURS, POOLS, type DamageType } from '../../../rules/combat/definitions';
import type { HitEvent } from '../../../rules/combat/events';
import { HERO, type CombatantId } from '../../../rules/combat/state';
import { eventsOfType, type ClearedEvent, type GameEvent } from '../../../rules/events';
import { printCell } from '../../../rules/notation';
import { animate } from '../../animation/animate';
import { EASE_OUT } from '../../animation/easing';
import type { Point } from '../../art/geometry';
import { flashScreen } from '../../board/effects/flash';
import { shake } from '../../board/feedback';
import { BOARD, bodyOf, poolOf } from './remarks';
import { burst, gemPicture, hurl, streak } from './sprites';

export interface Theatre {
  /** The screen, and the layer over it that sprites are added to. */
  readonly root: Element;
  readonly layer: Element;
  readonly beat: number;
  readonly settings: Settings;
}

/** The share of a beat between a blow setting off and landing. */
export const IMPACT = 0.4;
const MOST_FLYING_GEMS = 8;
const GOLD = '#ffd666';

const COLOURS: Readonly<Record<DamageType, string>> = {
  physical: '#ffe9c4',
  fire: '#ff8a3c',
  ice: '#8fe3ff',
  lightning: '#fff06a',
  poison: '#9cf05a',
  arcane: '#e08bff',
};

/** The middle of whatever the selector names, measured from the layer's corner. */
export function pointOf({ root, layer }: Pick<Theatre, 'root' | 'layer'>, selector: string): Point {
  const origin = layer.getBoundingClientRect();
  const { x, y, width, height } = root.querySelector(selector)?.getBoundingClientRect() ?? origin;
  return [x + width / 2 - origin.x, y + height / 2 - origin.y];
}

const cellAt = (cell: number): string => `[data-cell="${printCell(cell)}"]`;

/** Measuring after a sprite has been added would force a layout, so every cue measures first. */
type Cue = () => void;

function move(theatre: Theatre, selector: string, poses: string[], delay = 0): Cue {
  const keyframes = ['none', ...poses, 'none'].map((transform) => ({ transform }));
  const motion = {
    keyframes,
    duration: theatre.beat,
    delay: theatre.beat * delay,
    curve: EASE_OUT,
  };
  const element = theatre.root.querySelector(selector);
  return () => element && animate(element, motion);
}

function explode(
  theatre: Theatre,
  selector: string,
  colour: string,
  reach: number,
  delay = IMPACT,
): Cue {
  const at = pointOf(theatre, selector);
  const flight = { duration: theatre.beat * 1.2, delay: theatre.beat * delay };
  return () => burst(theatre.layer, at, colour, reach, flight);
}

function collect(theatre: Theatre, { cells, tiles }: ClearedEvent, struck?: CombatantId): Cue[] {
  const stride = Math.ceil(cells.length / MOST_FLYING_GEMS);
  return tiles.flatMap(({ colour }, index) => {
    if (colour === null || index % stride !== 0) return [];
    const pool = POOLS.find((each) => POOL_COLOURS[each].includes(colour));
    const goal = pool ? poolOf(pool) : struck && bodyOf(struck);
    if (!goal) return [];
    const path = [pointOf(theatre, cellAt(cells[index])), pointOf(theatre, goal)];
    const flight = {
      duration: theatre.beat * (pool ? 0.9 : 0.5),
      delay: (index / stride) * theatre.beat * 0.06,
    };
    return () => hurl(theatre.layer, gemPicture(colour), path, 1, flight);
  });
}

function land(theatre: Theatre, { target, amount, blocked, damageType }: HitEvent): Cue[] {
  const body = bodyOf(target.id);
  const recoil = ['translate(7%, -6%) rotate(9deg) scale(0.88)', 'translate(-4%) rotate(-4deg)'];
  const cues = [
    explode(
      theatre,
      body,
      COLOURS[blocked === amount ? 'ice' : damageType],
      Math.min(110, 36 + amount * 4),
    ),
    move(theatre, body, recoil, IMPACT),
  ];
  if (target.id === HERO && amount > blocked && theatre.settings.shake) {
    cues.push(() => shake(theatre.root, Math.min(8, 1 + amount / 2)));
  }
  return cues;
}

function cuesFor(theatre: Theatre, event: GameEvent, events: readonly GameEvent[]): Cue[] {
  const { root, layer, beat, settings } = theatre;
  const hits = eventsOfType(events, 'hit');
  switch (event.type) {
    case 'cleared':
      return collect(theatre, event, hits.find(({ cause }) => cause.type === 'gems')?.target.id);
    case 'abilityCast': {
      const card = `[data-ability="${event.ability}"]`;
      const icon = root.querySelector(`${card} svg`)?.cloneNode(true);
      const path = [pointOf(theatre, card), pointOf(theatre, bodyOf(event.target.id))];
      return [
        move(theatre, bodyOf(HERO), ['translate(14%, -22%) rotate(8deg) scale(1.25)']),
        () => icon && hurl(layer, icon, path, 2.4, { duration: beat * IMPACT * 1.2 }),
      ];
    }
    case 'enemyActed': {
      const blow = hits.find(({ target, source }) => target.id === HERO && source !== null);
      const poses = blow
        ? ['translateY(-8%) scale(0.94)', 'translate(-6%, 24%) rotate(-7deg) scale(1.32)']
        : ['scale(1.1, 0.88)', 'translateY(-9%) scale(0.96, 1.08)'];
      const path = [pointOf(theatre, bodyOf(event.who.id)), pointOf(theatre, bodyOf(HERO))];
      return [
        move(theatre, bodyOf(event.who.id), poses),
        () =>
          blow && streak(layer, path, COLOURS[blow.damageType], { duration: beat * IMPACT * 1.3 }),
      ];
    }
    case 'hit':
      return land(theatre, event);
    case 'manaGained':
      return [move(theatre, poolOf(event.pool), ['scale(1.15)'], 0.8)];
    case 'defeated':
      return [explode(theatre, bodyOf(event.who.id), '#fff', 130)];
    case 'fuseLit':
      return [explode(theatre, cellAt(event.cell), COLOURS.fire, 40)];
    case 'fuseExploded':
      return [explode(theatre, cellAt(event.cell), COLOURS.fire, 120, 0)];
    case 'comboCompleted': {
      const colour = event.owner.id === HERO ? GOLD : '#ff4d6a';
      return [
        explode(theatre, BOARD, colour, 210, 0.2),
        () => settings.flash && flashScreen(colour),
        () => settings.shake && shake(root, 10),
      ];
    }
    default:
      return [];
  }
}

export function actOut(theatre: Theatre, events: readonly GameEvent[]): void {
  for (const cue of events.flatMap((event) => cuesFor(theatre, event, events))) cue();
}
