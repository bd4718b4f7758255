/** Checks that types cannot make. The tests run them on the shipped content. */
import { comboProblems } from './checks/combos';
import { encounterProblems, enemyProblems } from './checks/enemies';
import { abilityProblems, classProblems } from './checks/heroes';
import { repeatedIds } from './checks/ids';
import { limitProblems } from './checks/limits';
import { about, checkEach } from './checks/problems';
import { actProblems, economyProblems, eventProblems, routeProblems } from './checks/rooms';
import { depthProblems, featProblems, relicProblems, statusProblems } from './checks/triggers';
import { unusedEntries } from './checks/uses';
import type { Content } from './definitions';

/** Everything that is wrong with some content, each in a sentence that names the entry. */
export function contentProblems(content: Content): string[] {
  const problems = [
    ...repeatedIds(content),
    ...checkEach(content, 'Ability', content.abilities, abilityProblems),
    ...checkEach(content, 'Feat', content.feats, featProblems),
    ...checkEach(content, 'Combo', content.combos, comboProblems),
    ...checkEach(content, 'Class', content.classes, classProblems),
    ...checkEach(content, 'Status', content.statuses, statusProblems),
    ...checkEach(content, 'Relic', content.relics, relicProblems),
    ...checkEach(content, 'Depth', content.depths, depthProblems),
    ...checkEach(content, 'Enemy', content.enemies, enemyProblems),
    ...checkEach(content, 'Encounter', content.encounters, encounterProblems),
    ...checkEach(content, 'Event', content.events, eventProblems),
    ...checkEach(content, 'Act', content.acts, actProblems),
    ...about('The map', routeProblems(content)),
    ...about('The economy', economyProblems(content)),
    ...limitProblems(content),
    ...unusedEntries(content),
  ];
  // An ability and its upgrade, or the two sides that bear a status, may share a fault.
  return [...new Set(problems)];
}
