/** What each weekday's theme is called, and the goal that stands for it. */
import { addDays, type Day } from '../../../../engine/calendar';
import { msg, type Message } from '../../../../engine/message';
import { t } from '../../../../platform/language/t';
import { themeOn, type Theme } from '../../content/daily-levels';
import type { Goal } from '../../rules/level';

export const THEME_LOOKS: Readonly<Record<Theme, { name: Message; goal: Goal }>> = {
  frost: { name: msg('Deep Frost'), goal: { type: 'frost' } },
  rock: { name: msg('Rolling Rocks'), goal: { type: 'rock' } },
  chained: { name: msg('Locks and Chains'), goal: { type: 'chained' } },
  idol: { name: msg('Lost Idols'), goal: { type: 'idol' } },
  moss: { name: msg('Creeping Moss'), goal: { type: 'moss' } },
  specials: { name: msg('Big Blasts'), goal: { type: 'setOff', kind: 'flame', count: 1 } },
  collecting: { name: msg('Gem Harvest'), goal: { type: 'gems', colour: 0, count: 1 } },
};

export const themeNameOn = (day: Day): string => t(THEME_LOOKS[themeOn(day)].name);

export const describeTomorrow = (today: Day): string =>
  t('Tomorrow’s level is {theme}.', { theme: themeNameOn(addDays(today, 1)) });
