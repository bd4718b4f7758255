/** The CPU time of the coach's review, for a usual game and a very long one. */
import { autoplay } from '../../src/coach/bot/autoplay';
import { BOTS, type Bot } from '../../src/coach/bot/bots';
import { reviewGame } from '../../src/coach/review';
import type { Command } from '../../src/engine/commands';
import type { Mode } from '../../src/engine/mode';
import type { GameRecord } from '../../src/engine/record';
import { classic } from '../../src/modes/arcade/rules/classic';
import { zen } from '../../src/modes/arcade/rules/zen';
import { followsHints } from '../coach/players';
import { report } from './report';

const MOST_SECONDS = 2;
const MOST_GROWTH = 10;

/** The first game that lasts that long. */
function gameOf(mode: Mode, bot: Bot, moves: number): GameRecord {
  for (let attempt = 0; ; attempt++) {
    const seed = `review ${attempt}`;
    const commands: Command[] = [];
    autoplay(mode, mode.start(seed), bot, moves, (_, command) => commands.push(command));
    if (commands.length === moves) return { mode: mode.id, seed, commands };
  }
}

function secondsToReview(mode: Mode, record: GameRecord): number {
  const before = process.cpuUsage();
  reviewGame(mode, record);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

// The first review also pays for compiling, as it does in a new worker.
for (const [mode, bot] of [
  [classic, followsHints],
  [zen, BOTS.greedy],
] as const) {
  const long = gameOf(mode, bot, 1000);
  const usual = secondsToReview(mode, { ...long, commands: long.commands.slice(0, 100) });
  const growth = secondsToReview(mode, long) / usual;
  report(`Review of 100 moves, ${mode.id}`, `${usual.toFixed(2)} s of CPU`, {
    text: `under ${MOST_SECONDS} s`,
    met: usual < MOST_SECONDS,
  });
  report(`Review of 1,000 moves, ${mode.id}`, `${growth.toFixed(1)}× that`, {
    text: `${MOST_GROWTH}× at most`,
    met: growth <= MOST_GROWTH,
  });
}
