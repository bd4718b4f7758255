/** What an ending says of the run, and what it suggests next. */
import { listed } from '../../../../../engine/words';
import { t } from '../../../../../platform/language/t';
import type { Profile } from '../../../../../platform/profile/profile';
import { CONTENT } from '../../../content';
import { depthText } from '../../../text/entries';
import { isOpen, progressOf, setupOf } from '../../../progress';
import { entry } from '../../../rules/rulebook';
import type { RunSetup } from '../../../rules/setup';
import { isAlive, type BattleState } from '../../../rules/state';
import { abilityName } from '../../../text/names';
import { openedBy } from '../../../unlocks';
import { unopenedText } from '../../heroes/locks';
import type { Line } from '../../sheets/line';
import { blowText, victorOf } from './last-blow';

const { classes, combos, depths, enemies } = CONTENT;

function highlightLines(battle: BattleState): Line[] {
  const { phase, hero, tally } = battle.run;
  const { lastBlow, bestCombo } = tally;
  const lines: Line[] = [];
  // A run that was given up ended with no blow.
  if (lastBlow && (phase === 'victory' || !isAlive(hero))) {
    const text = `${lastBlow.amount} damage from ${blowText(battle, lastBlow.cause)}.`;
    lines.push({ icon: 'lethal', name: 'The last blow', text });
  }
  if (bestCombo) {
    const { name, steps } = entry(combos, bestCombo.id);
    const text =
      bestCombo.damage > 0 ? `${t(name)}, for ${bestCombo.damage} damage.` : `${t(name)}.`;
    lines.push({ icon: steps[0].ability, name: 'Best combo', text });
  } else if (tally.combos === 0) {
    lines.push({
      icon: 'book',
      name: 'No combo finished',
      text: 'The combo book has every recipe.',
    });
  }
  return lines;
}

function openedLines(profile: Profile, battle: BattleState): Line[] {
  const unopened = unopenedText(profile, setupOf(battle));
  if (unopened) return [{ icon: 'lock', name: 'A trial run', text: unopened }];

  const { depth, kit } = openedBy(profile, battle);
  const lines: Line[] = [];
  if (depth !== null) {
    const { name, text } = depthText(depths[depth - 1]);
    lines.push({ icon: depths[depth - 1].id, name: `Opened: depth ${depth}, ${name}`, text });
  }
  if (kit !== null) {
    const { name, hand, relic } = entry(classes, battle.run.hero.kind).kits[kit];
    const text = `${listed(hand.map((id) => abilityName(id)))}.`;
    lines.push({ icon: relic, name: `Opened: the ${t(name)} kit`, text });
  }
  return lines;
}

/** The same again after a loss, and after a win the next depth that a class has still to win. */
export function nextSetup(profile: Profile, battle: BattleState): RunSetup {
  const setup = setupOf(battle);
  const deepest = (classId: string): number => progressOf(profile, classId).deepestOpen;
  if (!isOpen(profile, setup)) return { ...setup, depth: deepest(setup.classId), kit: 0 };
  if (battle.run.phase !== 'victory') return setup;

  const unfinished = [setup.classId, ...classes.map(({ id }) => id)].find(
    (id) => progressOf(profile, id).deepestWon !== depths.length,
  );
  if (!unfinished)
    return { ...setup, kit: (setup.kit + 1) % entry(classes, setup.classId).kits.length };
  const kit = unfinished === setup.classId ? setup.kit : 0;
  return { classId: unfinished, depth: deepest(unfinished), kit };
}

export function nextLabel(played: RunSetup, { classId, depth, kit }: RunSetup): string {
  const { name, kits } = entry(classes, classId);
  if (classId !== played.classId) return `Try the ${t(name)} at depth ${depth}`;
  if (depth !== played.depth) return `Try depth ${depth}`;
  return kit === played.kit ? 'Try again' : `Try the ${t(kits[kit].name)} kit`;
}

function adviceLines(battle: BattleState): Line[] {
  if (isAlive(battle.run.hero)) return [];
  const { name, advice } = entry(enemies, victorOf(battle).kind);
  return [{ icon: 'hint', name: `Next time, against the ${t(name)}`, text: t(advice) }];
}

export const epilogueOf = (profile: Profile, battle: BattleState): Line[] => [
  ...highlightLines(battle),
  ...openedLines(profile, battle),
  ...adviceLines(battle),
];
