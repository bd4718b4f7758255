/** What an ending says of the run, and what it suggests next. */
import { t } from '../../../../../platform/language/t';
import type { Profile } from '../../../../../platform/profile/profile';
import { CONTENT } from '../../../content';
import { depthText } from '../../../text/entries';
import { isOpen, progressOf, setupOf } from '../../../progress';
import { entry } from '../../../rules/rulebook';
import type { RunSetup } from '../../../rules/setup';
import { isAlive, type BattleState } from '../../../rules/state';
import { openedBy } from '../../../unlocks';
import { kitHandText } from '../../heroes/kit-words';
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
    lines.push({ icon: 'lethal', name: t('The last blow'), text: blowText(battle, lastBlow) });
  }
  if (bestCombo) {
    const { name, steps } = entry(combos, bestCombo.id);
    const { damage } = bestCombo;
    const text =
      damage > 0
        ? t('{name}, for {damage, number} damage.', { name, damage })
        : t('{name}, which dealt no damage.', { name });
    lines.push({ icon: steps[0].ability, name: t('Best combo'), text });
  } else if (tally.combos === 0) {
    lines.push({
      icon: 'book',
      name: t('No combo finished'),
      text: t('Press Combos to see which abilities to cast in order.'),
    });
  }
  return lines;
}

function openedLines(profile: Profile, battle: BattleState): Line[] {
  const unopened = unopenedText(profile, setupOf(battle));
  if (unopened) return [{ icon: 'lock', name: t('Trial run'), text: unopened }];

  const { depth, kit } = openedBy(profile, battle);
  const lines: Line[] = [];
  if (depth !== null) {
    const { name, text } = depthText(depths[depth - 1]);
    lines.push({
      icon: depths[depth - 1].id,
      name: t('Unlocked: depth {depth, number}, {name}', { depth, name }),
      text,
    });
  }
  if (kit !== null) {
    const opened = entry(classes, battle.run.hero.kind).kits[kit];
    const name = t('Unlocked: the {kit} kit', { kit: opened.name });
    lines.push({ icon: opened.relic, name, text: kitHandText(opened) });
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
  if (classId !== played.classId)
    return t('Try the {hero} at depth {depth, number}', { hero: name, depth });
  if (depth !== played.depth) return t('Try depth {depth, number}', { depth });
  return kit === played.kit ? t('Try again') : t('Try the {kit} kit', { kit: kits[kit].name });
}

function adviceLines(battle: BattleState): Line[] {
  if (isAlive(battle.run.hero)) return [];
  const { name, advice } = entry(enemies, victorOf(battle).kind);
  return [
    { icon: 'hint', name: t('Next time, against the {enemy}', { enemy: name }), text: t(advice) },
  ];
}

export const epilogueOf = (profile: Profile, battle: BattleState): Line[] => [
  ...highlightLines(battle),
  ...openedLines(profile, battle),
  ...adviceLines(battle),
];
