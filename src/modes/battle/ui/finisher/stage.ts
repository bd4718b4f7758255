/** Where things stand in the arena. It is measured once, as a finisher begins. */
import type { Point } from '../../../../kit/art/geometry';
import { HERO, type CombatantId } from '../../rules/state';
import { bodyOf } from '../effects/popups';

export interface Mark {
  readonly body: Element | null;
  /** From the arena's top left corner. */
  readonly at: Point;
  readonly size: number;
  /** Where it holds up the icon of what it casts, clear of its face. */
  readonly hand: Point;
}

export interface Stage {
  /** The arena, from the corner of the fight's screen. */
  readonly box: {
    readonly x: number;
    readonly y: number;
    readonly width: number;
    readonly height: number;
  };
  /** The room above the enemies' faces. */
  readonly headroom: number;
  readonly caster: Mark;
  readonly targets: readonly Mark[];
}

/** The share of a figure's height that is only horns, a crown or air. */
const CROWN = 0.12;

export function stageOf(
  root: Element,
  caster: CombatantId,
  targets: readonly CombatantId[],
): Stage {
  const arena = root.querySelector('[data-arena]') ?? root;
  const [screen, { x, y, width, height }] = [root, arena].map((box) => box.getBoundingClientRect());

  function markOf(id: CombatantId): Mark {
    const body = root.querySelector(bodyOf(id));
    const box = (body ?? arena).getBoundingClientRect();
    const at: Point = [box.x + box.width / 2 - x, box.y + box.height / 2 - y];
    // A small enemy still takes a blow that can be seen, and a boss is not buried under one.
    const size = Math.min(Math.max(box.width * 0.75, 64), 190);
    return { body, at, size, hand: [at[0], at[1] + box.height * (id === HERO ? -0.75 : 0.2)] };
  }

  /** On a phone the hero stands below the board, so the far end of the arena stands in. */
  function within(mark: Mark, other: Mark): Mark {
    if (mark.at[1] <= height) return mark;
    const at: Point = [width * (other.at[0] > width / 2 ? 0.1 : 0.9), height * 0.5];
    return { ...mark, at, hand: at };
  }

  const [from, to] = [markOf(caster), targets.map(markOf)];
  const enemies = arena.querySelectorAll(`[data-combatant]:not(${bodyOf(HERO)})`);
  const figures = [...enemies].map((enemy) => enemy.getBoundingClientRect());
  return {
    box: { x: x - screen.x, y: y - screen.y, width, height },
    headroom: Math.min(height, ...figures.map((figure) => figure.y + figure.height * CROWN - y)),
    caster: within(from, to[0]),
    targets: to.map((mark) => within(mark, from)),
  };
}
