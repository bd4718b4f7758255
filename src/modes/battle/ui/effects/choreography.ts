/** Animates one step's events on the fight's screen: its blows, flying mana, and shakes. */
import { eventsOfType, type ClearedEvent, type GameEvent } from '../../../../engine/events';
import { printCell } from '../../../../engine/notation';
import { flashScreen } from '../../../../kit/board/effects/flash';
import { shake } from '../../../../kit/board/feedback';
import { HEAVY, weightOf } from '../../hit-weight';
import { POOL_COLOURS, POOLS } from '../../rules/language';
import { HERO, type CombatantId } from '../../rules/state';
import { DAMAGE_COLOURS } from './attacks';
import { blowsIn, IMPACT } from './blows';
import { bodyOf, poolOf, relicOf, storeOf } from './popups';
import { burst, gemPicture, throwPicture } from './sprites';
import { move, pointOf, type Play, type Surface } from './surface';

const MOST_FLYING_GEMS = 8;
const GOLD = '#ffd666';

const cellAt = (cell: number): string => `[data-cell="${printCell(cell)}"]`;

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

/** The screen shakes and flashes once for a whole step, as its heaviest hit deserves. */
function shakeAndFlash({ root, beat, settings }: Surface, events: readonly GameEvent[]): void {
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
  if (strongest && settings.shake) shake(root, strongest.pixels, beat * IMPACT);
  if (strongest?.flash && settings.flash) {
    setTimeout(flashScreen, beat * IMPACT, strongest.flash, strongest.glare);
  }
}

function effectsFor(surface: Surface, event: GameEvent, events: readonly GameEvent[]): Play[] {
  const hits = eventsOfType(events, 'hit');
  switch (event.type) {
    case 'cleared':
      return collect(surface, event, hits.find(({ cause }) => cause.type === 'gems')?.target.id);
    case 'manaGained':
      return event.overflow > 0
        ? [move(surface, storeOf('overcharge'), ['scale(1.35)'], 0.8)]
        : [move(surface, poolOf(event.pool), ['scale(1.15)'], 0.8)];
    case 'overchargeGained':
      return [move(surface, storeOf('overcharge'), ['scale(1.35)'], 0.5)];
    case 'defeated':
      return event.who.id === HERO ? [] : [explode(surface, bodyOf(event.who.id), '#fff', 60)];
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
  const plays = events.flatMap((event) => effectsFor(surface, event, events));
  for (const play of [...blowsIn(surface, events), ...plays]) play();
  shakeAndFlash(surface, events);
}
