/** Tries every cast with every distinct swap, and follows the best few for one more turn. */
import type { Command } from '../../../engine/commands';
import { draftOf } from '../../../engine/game';
import { fall } from '../../../engine/gravity';
import type { Dice } from '../../../engine/random';
import { reward } from '../../../engine/rewards';
import { SHORTEST_RUN } from '../../../engine/runs';
import { sumOf } from '../../../engine/sum';
import { clearStep, hasClear, refillStep } from '../../../engine/turn';
import { cast } from '../rules/cast';
import { collect } from '../rules/collect';
import type { CastCommand } from '../rules/commands';
import { openDraft, type Draft } from '../rules/draft';
import { signalFight } from '../rules/fight';
import { STRIKE_COLOUR } from '../rules/language';
import type { BattleMode } from '../rules/mode';
import { legalCasts } from '../rules/refusal';
import { playRound } from '../rules/rehearsal';
import { abilityOf } from '../rules/rulebook';
import { isAlive, isDecided, type BattleGame, type BattleState } from '../rules/state';
import { appraise, outlookOf, type Outlook } from './appraise';
import { SPECIAL_WORTH } from './worth';
import { aimYieldsOf, GAP_WORTH, swapYieldsOf, type SwapYield } from './yields';

/** The search counts positions, never time, so its choice is the same anywhere. */
const FOLLOWED = 4;
/** The swaps, after each opening, for which the enemies' answer is played out. */
const ANSWERED = 3;
const AIMS_WEIGHED = 8;
const AIMS_PLANNED = 2;
const MIDDLING_DICE: Dice = { below: (limit) => limit >> 1, stream: () => [] };

interface Line {
  readonly command: Command;
  /** The fight as the hero's next turn starts. */
  readonly after: BattleGame;
  readonly swapYield: SwapYield;
  readonly worth: number;
}

interface Search {
  readonly mode: BattleMode;
  readonly outlook: Outlook;
}

const byWorth = (a: { worth: number }, b: { worth: number }): number => b.worth - a.worth;

function imagine({ mode }: Search, game: BattleGame, play: (draft: Draft) => void): BattleGame {
  const draft = openDraft(mode.rules, game, MIDDLING_DICE);
  play(draft);
  const next = draftOf(game);
  [next.state, next.board, next.trigger] = [draft.state, draft.board, draft.trigger];
  return next;
}

function swapFor(draft: Draft, { clears }: Pick<SwapYield, 'clears'>): void {
  if (isDecided(draft.state)) return;
  signalFight(draft, { type: 'SWAPPED' });
  for (const cleared of clears) collect(draft, cleared);
}

/** A cast that changes the board is played out on the bot's own imagined refills. */
function afterCast(search: Search, game: BattleGame, command: CastCommand): BattleGame {
  let next = imagine(search, game, (draft) => cast(draft, command));
  if (next.board === game.board && next.trigger === null) return next;
  next = { ...next, chain: 0 };
  while (hasClear(next)) {
    next = refillStep(search.mode, reward(fall(clearStep(search.mode, next).game).game).game).game;
  }
  return next;
}

/** An aimed cast comes back with its best aims, by what each is sure to bring. */
function withAims(search: Search, game: BattleGame, casts: readonly CastCommand[]): CastCommand[] {
  return game.state.run.hero.hand.flatMap((held) => {
    const ability = abilityOf(search.mode.rules, held);
    const own = casts.filter((command) => command.ability === held.id);
    if (!ability.aim || own.length === 0) return own;
    const weighed = aimYieldsOf(game, ability)
      .slice(0, AIMS_WEIGHED)
      .map(({ aim, clears, left }) => {
        const { state } = imagine(search, game, (draft) => {
          cast(draft, own[0]);
          for (const cleared of clears) collect(draft, cleared);
        });
        const promise = sumOf(left.board, (tile) => (tile ? SPECIAL_WORTH[tile.kind] : GAP_WORTH));
        return { aim, clears, worth: appraise(search.outlook, state) + promise };
      })
      .sort(byWorth);
    // What is planted pays only by the swap after it, so the search has to tell such aims apart.
    const aims = weighed.slice(0, weighed[0]?.clears.length === 0 ? AIMS_PLANNED : 1);
    return aims.flatMap(({ aim }) => own.map((command) => ({ ...command, aim })));
  });
}

/** The two best swaps after an opening, which is a cast or nothing. */
function linesFrom(
  search: Search,
  game: BattleGame,
  opening: Command | null,
  swapYields: readonly SwapYield[],
): Line[] {
  const worthOf = ({ state }: BattleGame, { matchable, promise }: SwapYield): number =>
    appraise(search.outlook, state, matchable) + promise;
  const swaps = swapYields.map((swapYield) => {
    const swapped = imagine(search, game, (draft) => swapFor(draft, swapYield));
    return { swapYield, swapped, worth: worthOf(swapped, swapYield) };
  });
  const lines = swaps
    .sort(byWorth)
    .slice(0, ANSWERED)
    .map(({ swapYield, swapped }): Line => {
      const after = imagine(search, swapped, playRound);
      const command = opening ?? { type: 'swap', move: swapYield.move };
      return { command, after, swapYield, worth: worthOf(after, swapYield) };
    });
  return lines.sort(byWorth).slice(0, 2);
}

/** With a Surge in hand, a second cast is tried with the swaps that suited the first. */
function linesAfterCast(
  search: Search,
  game: BattleGame,
  command: CastCommand,
  swapYields: readonly SwapYield[],
): Line[] {
  const next = afterCast(search, game, command);
  const isSameBoard = next.board === game.board || isDecided(next.state);
  const lines = linesFrom(search, next, command, isSameBoard ? swapYields : swapYieldsOf(next));
  const suited = lines.map(({ swapYield }) => swapYield);
  const surged = legalCasts(search.mode.rules, next.state)
    .map((second) => imagine(search, next, (draft) => cast(draft, second)))
    .flatMap((twice) => linesFrom(search, twice, command, suited));
  return [...lines, ...surged].sort(byWorth).slice(0, 2);
}

/** The next swap is taken to be a plain match, in whichever matchable pool then serves best. */
function worthNextTurn(search: Search, { after, swapYield }: Line): number {
  const { mode, outlook } = search;
  if (isDecided(after.state)) return appraise(outlook, after.state) + swapYield.promise;
  const worths = [null, ...legalCasts(mode.rules, after.state)].flatMap((command) => {
    const { state } = imagine(search, after, (draft) => {
      if (command) cast(draft, command);
      swapFor(draft, { clears: [] });
      playRound(draft);
    });
    const fed = swapYield.matchable.map((pool): BattleState => {
      const { hero } = state.run;
      const mana = { ...hero.mana, [pool]: hero.mana[pool] + SHORTEST_RUN };
      return { run: { ...state.run, hero: { ...hero, mana } }, map: state.map, room: state.room };
    });
    return (fed.length > 0 ? fed : [state]).map((each) => appraise(outlook, each));
  });
  return Math.max(...worths) + swapYield.promise;
}

/** Purple gems strike the current target, so another may suit the swaps on offer better. */
function betterTarget(
  search: Search,
  game: BattleGame,
  swapYields: readonly SwapYield[],
): Command | null {
  const { state } = game;
  const living = state.room.enemies.filter(isAlive);
  const strikes = swapYields.filter(({ clears }) =>
    clears.some(({ byColour }) => byColour[STRIKE_COLOUR] > 0),
  );
  if (living.length < 2 || strikes.length === 0) return null;
  const worths = living.map(({ id: target }) => {
    const aimed = { ...game, state: { ...state, room: { ...state.room, target } } };
    return linesFrom(search, aimed, null, strikes)[0].worth;
  });
  const { id: target } = living[worths.indexOf(Math.max(...worths))];
  return target === state.room.target ? null : { type: 'target', target };
}

export function planTurn(mode: BattleMode, game: BattleGame): Command {
  const { state } = game;
  const search = { mode, outlook: outlookOf(mode.rules, state) };
  const swapYields = swapYieldsOf(game);
  const casts = withAims(search, game, legalCasts(mode.rules, state));
  const lines = [
    ...linesFrom(search, game, null, swapYields),
    ...casts.flatMap((command) => linesAfterCast(search, game, command, swapYields)),
  ];
  const followed = lines.sort(byWorth).slice(0, FOLLOWED);
  const isAgreed = followed.every((line) => line.command === followed[0].command);
  const worths = followed.map((line) => line.worth + (isAgreed ? 0 : worthNextTurn(search, line)));
  const { command } = followed[worths.indexOf(Math.max(...worths))];
  return command.type === 'swap' ? (betterTarget(search, game, swapYields) ?? command) : command;
}
