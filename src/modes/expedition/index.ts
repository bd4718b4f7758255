import type { SavedGame } from '../../../machines/app-context';
import { msg } from '../../engine/message';
import { defineMode } from '../../kit/define-mode';
import { download } from '../../platform/download';
import { t } from '../../platform/language/t';
import { ACHIEVEMENTS } from './achievements';
import { askOfDaily, DAILY_SLOT, dailyLevel, nameOfDaily, numberOrDate } from './daily-level';
import { PICKAXE } from './emblem';
import { PROBLEMS } from './problems';
import { progress } from './progress';
import type { NumberedState } from './rules/level';
import { dateIn } from './rules/setup';

export { madeLevel } from './made-level';

const load = (): Promise<typeof import('./logic')> => download(import('./logic'));

const levelOf = ({ game }: SavedGame): number => (game.state as NumberedState).level;

export const expedition = defineMode({
  id: 'expedition',
  name: msg('Expedition'),
  tagline: msg('250 levels, ever deeper'),
  help: msg(
    'Meet each level’s goals before you run out of moves. Winning unlocks the next two levels and earns up to three stars, depending on your score. You can try as often as you like.',
  ),
  emblem: PICKAXE,
  tab: 1,
  shortcut: 1,
  listPage: 'expedition',
  listName: msg('Map'),
  load,
  loadUi: () => import('./ui'),
  loadCards: () => import('./ui/cards'),
  setup: numberOrDate,
  async open({ setup, seed }, context) {
    const date = dateIn(setup);
    return date === undefined ? null : (await load()).openDailyLevel(date, seed, context);
  },
  gameOfTheDay: dailyLevel,
  saves: { extraSlot: DAILY_SLOT },
  problems: PROBLEMS,
  progress,
  statistics: {
    omission: msg('Expedition levels do not count for your best combo.'),
    comboNote: msg('Expedition levels are not counted.'),
  },
  achievements: ACHIEVEMENTS,
  invitation: {
    title: msg('Try the Expedition'),
    pitch: msg('Win stars on 250 short levels'),
    setup: '1',
    // A level's lesson is learnt by a move, so it tells of an attempt that has not ended.
    isNew: ({ totals }, { seen }) =>
      !totals['games:expedition'] && !seen.some((lesson) => lesson.startsWith('level:')),
  },
  replacing: {
    name: (saved) => nameOfDaily(saved) ?? t('Level {level, number}', { level: levelOf(saved) }),
    ask: (saved, profile, today) =>
      askOfDaily(saved, profile, today) ?? {
        text: t(
          'Your attempt at level {level, number} is still in progress. If you replace it, that attempt ends and earns no stars.',
          { level: levelOf(saved) },
        ),
      },
  },
});
