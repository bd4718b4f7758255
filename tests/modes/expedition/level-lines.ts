/** Ways to win and to lose a level, worked out from the rules, so that they outlast a change to it. */
import { autoplay } from '../../../src/coach/bot/autoplay';
import { BOTS, type Bot } from '../../../src/coach/bot/bots';
import { movesOn } from '../../../src/engine/turn';
import { LEVEL_NUMBERS, levelAt } from '../../../src/modes/expedition/content/levels';
import { caveOf } from '../../../src/modes/expedition/rules/level';
import { expedition } from '../../../src/modes/expedition/rules/mode';

const SEEDS = Array.from({ length: 20 }, (_, index) => `line${index}`);

/** Does as little for the goals as it can. */
const idler: Bot = (mode, game) =>
  movesOn(mode, game).toSorted((a, b) => mode.progressBy!(game, a) - mode.progressBy!(game, b))[0];

function lineOn(level: number, seed: string, bot: Bot) {
  const start = expedition.start(seed, String(level));
  const steps = [];
  const end = autoplay(expedition, start, bot, Infinity, ({ game }, { move }) =>
    steps.push({ move, game }),
  );
  return { level, seed, address: `#/expedition?level=${level}&seed=${seed}`, start, steps, end };
}

/** The shortest of those that a bot finds on a few fixed seeds. */
export function lineTo(outcome: 'victory' | 'defeat', level: number) {
  const [line] = SEEDS.map((seed) =>
    lineOn(level, seed, outcome === 'victory' ? BOTS.greedy : idler),
  )
    .filter(({ end }) => end.outcome === outcome)
    .sort((a, b) => a.steps.length - b.steps.length);
  if (!line) throw new Error(`No seed led to ${outcome} on level ${level}.`);
  return line;
}

/** The number of the level with the fewest moves in a cave. */
export const shortestIn = (cave: number): number =>
  LEVEL_NUMBERS.filter((level) => caveOf(level) === cave).sort(
    (a, b) => levelAt(a).moves - levelAt(b).moves,
  )[0];
