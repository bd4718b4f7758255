/** What an ending says that its run unlocked, or else of the nearest thing to unlock. */
import { t } from '../../../../../platform/language/t';
import type { Profile } from '../../../../../platform/profile/profile';
import { CONTENT } from '../../../content';
import { isOpen, setupOf } from '../../../progress';
import { entry } from '../../../rules/rulebook';
import type { RunSetup } from '../../../rules/setup';
import type { BattleGame } from '../../../rules/state';
import { depthText } from '../../../text/entries';
import { nearestGoal, openedBy, type Goal } from '../../../unlocks';
import { kitHandText } from '../../heroes/kit-words';
import { unopenedText } from '../../heroes/locks';
import type { Line } from '../../sheets/line';
import { actAt } from '../map/places';

const { classes, depths } = CONTENT;

function openedLine({ classId, depth, kit }: RunSetup): Line {
  if (depth > 0) {
    const { name, text } = depthText(depths[depth - 1]);
    const title = t('Unlocked: depth {depth, number}, {name}', { depth, name });
    return { icon: depths[depth - 1].id, name: title, text, isPrize: true };
  }
  const opened = entry(classes, classId).kits[kit];
  const name = t('Unlocked: the {kit} kit', { kit: opened.name });
  return { icon: opened.relic, name, text: kitHandText(opened), isPrize: true };
}

function goalName({ classId, depth, kit, needsWin }: Goal): string {
  if (kit === null) return t('Next to unlock: depth {depth, number}', { depth: depth + 1 });
  const { name } = entry(classes, classId).kits[kit];
  return needsWin
    ? t('Next to unlock: the {kit} kit and depth {depth, number}', { kit: name, depth: depth + 1 })
    : t('Next to unlock: the {kit} kit', { kit: name });
}

function goalTask({ classId, depth, room, needsWin }: Goal): string {
  const hero = entry(classes, classId).name;
  if (!needsWin)
    return t('Reach act {act, number} as the {hero}.', { act: actAt(room - 1) + 1, hero });
  return depth === 0
    ? t('Win a run as the {hero}.', { hero })
    : t('Win at depth {depth, number} as the {hero}.', { depth, hero });
}

function nearness({ room, best }: Goal): string | null {
  if (best === 0) return null;
  return best < room
    ? t('Your best is {count, plural, one {# room} other {# rooms}} short.', { count: room - best })
    : t('You have reached the last boss.');
}

export function unlockLines(profile: Profile, game: BattleGame): Line[] {
  const setup = setupOf(game.state);
  const unopened = unopenedText(profile, setup);
  if (unopened) return [{ icon: 'lock', name: t('Trial run'), text: unopened }];

  const opened = openedBy(profile, game);
  const goal = nearestGoal(profile, setup.classId);
  if (opened.length > 0 || !goal) return opened.map(openedLine);
  return [{ icon: 'lock', name: goalName(goal), text: goalTask(goal), tally: nearness(goal) }];
}

/** The goal that those lines speak of, if this run was an attempt at it. */
export function goalOnTrail(profile: Profile, game: BattleGame): Goal | undefined {
  const setup = setupOf(game.state);
  if (!isOpen(profile, setup) || openedBy(profile, game).length > 0) return undefined;
  const goal = nearestGoal(profile, setup.classId);
  return goal?.classId === setup.classId && goal.depth === setup.depth ? goal : undefined;
}
