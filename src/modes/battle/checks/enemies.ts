import { t } from '../../../platform/language/t';
import type { Content, Encounter, EnemyKind } from '../rules/definitions';
import { MOST_ENEMIES } from '../rules/state';
import { effectProblems } from './effects';
import { unknownIds, within, type Problems } from './problems';
import { listenerProblems } from './triggers';

export function* enemyProblems(content: Content, enemy: EnemyKind): Problems {
  const { health, moves, traits, drawsMoves } = enemy;
  const bearer = { side: 'enemy', chants: moves.some(({ chanted }) => chanted) } as const;
  if (health === 0) yield 'has no health';
  if (moves.length === 0) yield 'has no moves';
  if (new Set(traits.map(({ id }) => id)).size < traits.length) yield 'has a trait twice';
  for (const { name, effects, follows } of moves) {
    const move = `the move ${t(name)}`;
    if (follows && !drawsMoves) yield* within(move, ['follows another, though no move is drawn']);
    yield* within(move, effectProblems(content, effects, { ...bearer, kind: 'action' }));
  }
  for (const trait of traits) {
    yield* within(`the trait ${t(trait.name)}`, listenerProblems(content, trait, bearer));
  }
}

export function* encounterProblems(content: Content, { enemies, heralds }: Encounter): Problems {
  yield* unknownIds('encounter', content.encounters, Object.values(heralds ?? {}).flat());
  yield* unknownIds('enemy', content.enemies, enemies);
  const count = enemies.length;
  if (count === 0 || count > MOST_ENEMIES) yield `needs 1 to ${MOST_ENEMIES} enemies`;
}
