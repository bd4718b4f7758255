import type { Content, Encounter, EnemyKind } from '../definitions';
import { MOST_ENEMIES } from '../state';
import { effectProblems } from './effects';
import { problemIf, unknownIds, within } from './problems';
import { listenerProblems } from './triggers';

export function enemyProblems(content: Content, enemy: EnemyKind): string[] {
  const { health, moves, traits, drawsMoves } = enemy;
  const bearer = { side: 'enemy', chants: moves.some(({ chanted }) => chanted) } as const;
  return [
    ...problemIf(health === 0, 'has no health'),
    ...problemIf(moves.length === 0, 'has no moves'),
    ...problemIf(new Set(traits.map(({ id }) => id)).size < traits.length, 'has a trait twice'),
    ...moves.flatMap(({ name, effects, follows }) =>
      within(`the move ${name}`, [
        ...problemIf(follows && !drawsMoves, 'follows another, though no move is drawn'),
        ...effectProblems(content, effects, { ...bearer, kind: 'action' }),
      ]),
    ),
    ...traits.flatMap((trait) =>
      within(`the trait ${trait.name}`, listenerProblems(content, trait, bearer)),
    ),
  ];
}

export function encounterProblems(content: Content, { enemies }: Encounter): string[] {
  return [
    ...unknownIds('enemy', content.enemies, enemies),
    ...problemIf(
      enemies.length === 0 || enemies.length > MOST_ENEMIES,
      `needs 1 to ${MOST_ENEMIES} enemies`,
    ),
  ];
}
