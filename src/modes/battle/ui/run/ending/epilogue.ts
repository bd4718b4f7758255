/** What an ending says of the run, and what it suggests next. */
import { msg } from '../../../../../engine/message';
import { t } from '../../../../../platform/language/t';
import type { Profile } from '../../../../../platform/profile/profile';
import { CONTENT } from '../../../content';
import { isOpen, progressOf, setupOf } from '../../../progress';
import { entry } from '../../../rules/rulebook';
import type { RunSetup } from '../../../rules/setup';
import { isAlive, type BattleGame, type BattleState } from '../../../rules/state';
import { openedBy } from '../../../unlocks';
import type { Line } from '../../sheets/line';
import { blowText, victorOf } from './last-blow';
import { unlockLines } from './unlock-lines';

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
    lines.push({ icon: steps[0].ability, name: t(msg('Best combo', 'of abilities')), text });
  } else if (tally.combos === 0) {
    lines.push({
      icon: 'book',
      name: t('No combo finished'),
      text: t('Press Combos to see which abilities to cast in order.'),
    });
  }
  return lines;
}

/** After a loss, the kit that it opened or the same again. After a win, a depth still to be won. */
export function nextSetup(profile: Profile, game: BattleGame): RunSetup {
  const setup = setupOf(game.state);
  const deepest = (classId: string): number => progressOf(profile, classId).deepestOpen;
  if (!isOpen(profile, setup)) return { ...setup, depth: deepest(setup.classId), kit: 0 };
  if (game.state.run.phase !== 'victory') return openedBy(profile, game).at(0) ?? setup;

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

export const epilogueOf = (profile: Profile, game: BattleGame): Line[] => [
  ...highlightLines(game.state),
  ...adviceLines(game.state),
  ...unlockLines(profile, game),
];
