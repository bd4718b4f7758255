import type { Day } from '../../../engine/calendar';
import { formatDay } from '../../../platform/language/dates';
import { formatFacts } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import { medalFor, type Field } from '../medals';
import { describeStanding, MEDAL_WORDS, pointsInWords } from './medal-words';

export interface DailyResult {
  readonly day: Day;
  readonly score: number;
  /** Null while it is not known. */
  readonly field: Field | null;
  readonly streak: number;
  /** The score after each move, or nothing if the moves are not at hand. */
  readonly scores: readonly number[];
}

const BARS = '▁▂▃▄▅▆▇█';
const MOVES_PER_BAR = 5;

/** How the points came, five moves to a bar, against the game's own best stretch. */
function printBars(scores: readonly number[]): string {
  const marks = scores.filter((_, index) => (index + 1) % MOVES_PER_BAR === 0);
  const gains = marks.map((score, index) => score - (marks[index - 1] ?? 0));
  const most = Math.max(...gains);
  return gains.map((gain) => BARS[Math.ceil((BARS.length * gain) / most) - 1]).join('');
}

/** A few lines for a chat. They tell nothing of the board or the moves. */
export function printDailyResult({ day, score, field, streak, scores }: DailyResult): string {
  const points = pointsInWords(score);
  const medal = field && medalFor(field, score);
  const lines = [
    t('GemMatch Daily · {date}', { date: formatDay(day) }),
    medal ? formatFacts([t(MEDAL_WORDS[medal].medal), points]) : points,
    field && medal && describeStanding(field, score),
    printBars(scores),
    streak > 1 && t('{streak, plural, one {# day} other {# days}} in a row', { streak }),
  ];
  return lines.filter(Boolean).join('\n');
}
