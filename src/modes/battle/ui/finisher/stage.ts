/** Where things stand in the arena. It is measured once, as a finisher begins. */
import type { Point } from '../../../../kit/art/geometry';
import type { CombatantId } from '../../rules/state';
import { bodyOf } from '../effects/popups';

export interface Mark {
  readonly body: Element | null;
  /** From the arena's top left corner. */
  readonly at: Point;
  /** Of a blow that lands on it. */
  readonly size: number;
}

export interface Stage {
  readonly arena: Element;
  /** From the corner of the fight's screen. */
  readonly box: Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;
  /** The room above the fighters and their intents. */
  readonly headroom: number;
  /** How far below the arena's top the strip of combos ends, and its height. */
  readonly strip: Pick<DOMRect, 'bottom' | 'height'>;
  readonly caster: Mark;
  readonly targets: readonly Mark[];
}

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
    return { body, at, size: Math.min(Math.max(box.width * 0.75, 56), 190) };
  }

  const strip = (root.querySelector('[data-strip]') ?? arena).getBoundingClientRect();
  const tops = [...arena.querySelectorAll('[data-combatant], [data-intent]')].map(
    (each) => each.getBoundingClientRect().y - y,
  );
  return {
    arena,
    box: { x: x - screen.x, y: y - screen.y, width, height },
    headroom: Math.min(height, ...tops),
    strip: { bottom: strip.bottom - y, height: strip.height },
    caster: markOf(caster),
    targets: targets.map(markOf),
  };
}
