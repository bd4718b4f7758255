import { quote } from '../../../engine/input-error';
import { t } from '../../../platform/language/t';
import type { Content, Named } from '../rules/definitions';
import { choicesIn } from '../rules/rulebook';
import { about, type Problems } from './problems';

type Namespace = Readonly<Record<string, readonly Named[]>>;

/** Enemies may share a trait, so one that is written out alike for each is listed once. */
function traitsIn({ enemies }: Content): Named[] {
  const traits = enemies.flatMap((enemy) => enemy.traits);
  return [...new Map(traits.map((trait) => [JSON.stringify(trait), trait])).values()];
}

/** Lists by their nouns. Those of one namespace are looked up together, so they can share no id. */
function namespacesOf(content: Content): Namespace[] {
  const { abilities, feats, enemies, classes, relics, statuses, depths } = content;
  return [
    // A combo's step names any of these.
    { Ability: abilities, Feat: feats, Move: enemies.flatMap(({ moves }) => moves) },
    // A combo belongs to either.
    { Class: classes, Enemy: enemies },
    // A counter is kept under the id of any of these.
    { Status: statuses, Relic: relics, Depth: depths, Trait: traitsIn(content) },
    { Combo: content.combos },
    { Encounter: content.encounters },
    { Event: content.events },
    { Choice: choicesIn(content) },
    { Act: content.acts },
  ];
}

function* idProblems(id: string, seen: ReadonlySet<string>): Problems {
  if (seen.has(id)) yield `repeats the id ${quote(id)}`;
  if (!/^[a-z\d-]+$/.test(id)) yield 'needs an id of lower-case letters, digits and hyphens';
}

export function* repeatedIds(content: Content): Problems {
  for (const namespace of namespacesOf(content)) {
    const seen = new Set<string>();
    for (const [noun, entries] of Object.entries(namespace)) {
      for (const { id, name } of entries) {
        yield* about(`${noun} ${t(name)}`, idProblems(id, seen));
        seen.add(id);
      }
    }
  }
}
