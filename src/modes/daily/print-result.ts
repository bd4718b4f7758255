import type { Day } from '../../engine/calendar';
import { joined } from '../../engine/words';
import { gamesBeaten, MEDAL_NAMES, medalFor, type Field } from './medals';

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
  const points = `${score.toLocaleString('en')} points`;
  const medal = field && medalFor(field, score);
  const lines = [
    `GemMatch Daily ${day}`,
    medal ? `${MEDAL_NAMES[medal]} medal, ${points}` : points,
    field ? `Beat ${gamesBeaten(field, score)} of ${field.length} bot games` : '',
    printBars(scores),
    streak > 1 ? `${streak} days in a row` : '',
  ];
  return joined(lines, '\n');
}
