import { quote } from '../../../../engine/input-error';
import type { Content, Named } from '../definitions';
import { choicesIn } from '../rulebook';
import { about, problemIf } from './problems';

type Group = readonly [noun: string, entries: readonly Named[]];

/** Enemies may share a trait, so one that is written out alike for each is listed once. */
function traitsIn({ enemies }: Content): Named[] {
  const traits = enemies.flatMap((enemy) => enemy.traits);
  return [...new Map(traits.map((trait) => [JSON.stringify(trait), trait])).values()];
}

/** The groups of one list are looked up together, so they can have no id in common. */
function namespacesOf(content: Content): Group[][] {
  const { abilities, feats, enemies, classes, relics, statuses, depths } = content;
  const moves = enemies.flatMap((enemy) => enemy.moves);
  return [
    // A combo's step names any of these.
    [
      ['Ability', abilities],
      ['Feat', feats],
      ['Move', moves],
    ],
    // A combo belongs to either.
    [
      ['Class', classes],
      ['Enemy', enemies],
    ],
    // A counter is kept under the id of any of these.
    [
      ['Status', statuses],
      ['Relic', relics],
      ['Depth', depths],
      ['Trait', traitsIn(content)],
    ],
    [['Combo', content.combos]],
    [['Encounter', content.encounters]],
    [['Event', content.events]],
    [['Choice', choicesIn(content)]],
    [['Act', content.acts]],
  ];
}

export function repeatedIds(content: Content): string[] {
  return namespacesOf(content).flatMap((groups) => {
    const listed = groups.flatMap(([noun, entries]) =>
      entries.map(({ id, name }) => ({ noun, id, name })),
    );
    return listed.flatMap(({ noun, id, name }, index) =>
      about(`${noun} ${name}`, [
        ...problemIf(
          listed.findIndex((other) => other.id === id) < index,
          `repeats the id ${quote(id)}`,
        ),
        ...problemIf(
          !/^[a-z\d-]+$/.test(id),
          'needs an id of lower-case letters, digits and hyphens',
        ),
      ]),
    );
  });
}
