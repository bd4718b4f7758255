/** Checks that types cannot make. The tests run them on the shipped content. */
import { t } from '../../../platform/language/t';
import { comboProblems } from './combos';
import { encounterProblems, enemyProblems } from './enemies';
import { abilityProblems, classProblems } from './heroes';
import { repeatedIds } from './ids';
import { limitProblems } from './limits';
import { about, badNumbers, type Problems } from './problems';
import { actProblems, economyProblems, eventProblems, routeProblems } from './rooms';
import { depthProblems, featProblems, relicProblems, statusProblems } from './triggers';
import { unusedEntries } from './uses';
import type { Content, Named } from '../rules/definitions';

/** Everything that is wrong with some content, each in a sentence that names the entry. */
export function contentProblems(content: Content): string[] {
  const checkEach = <Entry extends Named>(
    noun: string,
    entries: readonly Entry[],
    check: (content: Content, entry: Entry) => Problems,
  ): string[] =>
    entries.flatMap((entry) =>
      about(`${noun} ${t(entry.name)}`, [...badNumbers(entry), ...check(content, entry)]),
    );
  const problems = [
    ...repeatedIds(content),
    ...checkEach('Ability', content.abilities, abilityProblems),
    ...checkEach('Feat', content.feats, featProblems),
    ...checkEach('Combo', content.combos, comboProblems),
    ...checkEach('Class', content.classes, classProblems),
    ...checkEach('Status', content.statuses, statusProblems),
    ...checkEach('Relic', content.relics, relicProblems),
    ...checkEach('Depth', content.depths, depthProblems),
    ...checkEach('Enemy', content.enemies, enemyProblems),
    ...checkEach('Encounter', content.encounters, encounterProblems),
    ...checkEach('Event', content.events, eventProblems),
    ...checkEach('Act', content.acts, actProblems),
    ...about('The map', routeProblems(content)),
    ...about('The economy', economyProblems(content)),
    ...about('A base stat', badNumbers([content.stats, content.handSize])),
    ...about('Relics and depths can together', limitProblems(content)),
    ...unusedEntries(content),
  ];
  // An ability and its upgrade, or the two sides that bear a status, may share a fault.
  return [...new Set(problems)];
}
