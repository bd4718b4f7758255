/** What a level's screen calls the attempt, and says of it before the first move. */
import type { Day } from '../../../../engine/calendar';
import { dayName } from '../../../../kit/days/month';
import { formatLongDay } from '../../../../platform/language/dates';
import { joinSentences } from '../../../../platform/language/format';
import { t } from '../../../../platform/language/t';
import { cleanName, LONGEST_TITLE } from '../../../../platform/links/name';
import { earns } from '../../../../platform/profile/earnings';
import type { Profile } from '../../../../platform/profile/profile';
import { levelAt } from '../../content/levels';
import { readCode } from '../../rules/code';
import type { LevelGame, MadeLevel } from '../../rules/level';
import { themeNameOn } from '../daily/themes';
import { describeGoal } from '../goal-words';
import { caveAt } from '../regions';

export interface Heading {
  /** In full, for the page's title and a screen reader. */
  readonly title: string;
  readonly name: string;
  readonly subtitle: string;
  readonly number?: number;
  readonly idea: string;
  /** Set on a level that is not reached yet, whose stars stay dark. */
  readonly isPreview: boolean;
  /** Set on a Daily Level that was begun after its day. */
  readonly isLate?: boolean;
}

export const nameOfMade = ({ name }: MadeLevel): string =>
  cleanName(name, LONGEST_TITLE) || t('Untitled level');

function headingOfMade(code: string, toBeat: number | undefined): Heading {
  const level = readCode(code);
  const name = nameOfMade(level);
  return {
    title: name,
    name,
    subtitle: toBeat ? t('Score to beat: {score, number}', { score: toBeat }) : t('Just for fun'),
    idea: joinSentences([
      ...level.goals.map(describeGoal),
      !!toBeat && t('Its maker scored {score, number}.', { score: toBeat }),
    ]),
    isPreview: false,
  };
}

function headingOfDaily(day: Day, idea: string, isLate: boolean): Heading {
  const [theme, date] = [themeNameOn(day), dayName(day)];
  return {
    title: t('Daily Level of {date}: {theme}', { date: formatLongDay(day), theme }),
    name: t('Daily Level'),
    subtitle: isLate
      ? t('{date}: stars only, no streak', { date })
      : t('{date}: {theme}', { date, theme }),
    idea,
    isPreview: false,
    isLate,
  };
}

export function headingOf(game: LevelGame, profile: Profile, isLate = false): Heading {
  const { code, toBeat, day, level: number = 1 } = game.state;
  if (code !== undefined) return headingOfMade(code, toBeat);
  const { name, idea } = levelAt(number);
  if (day) return headingOfDaily(day, t(idea), isLate);
  const isPreview = !earns(profile, game);
  return {
    title: t('Level {number, number}: {name}', { number, name }),
    name: t(name),
    subtitle: isPreview ? t('Preview: earns no stars') : t(caveAt(number).name),
    number,
    idea: t(idea),
    isPreview,
  };
}
