/**
 * Looks two turns ahead with the real combat steps. The first turn tries every cast with every
 * distinct swap; the best few are then followed by every cast of the next turn.
 */
import type { BattleMode } from '../../modes/battle';
import { cast } from '../../rules/combat/cast';
import { collect } from '../../rules/combat/collect';
import type { CastCommand } from '../../rules/combat/commands';
import { STRIKE_COLOUR } from '../../rules/combat/definitions';
import { endHeroTurn } from '../../rules/combat/fight';
import { legalCasts } from '../../rules/combat/refusal';
import { answer } from '../../rules/combat/run';
import { openScene, type Scene } from '../../rules/combat/scene';
import { isAlive, isDecided, type BattleGame } from '../../rules/combat/state';
import type { Command } from '../../rules/commands';
import { playCommand } from '../../rules/play';
import type { Dice } from '../../rules/random';
import { SHORTEST_RUN } from '../../rules/runs';
import { appraise, outlookOf, type Outlook } from './appraise';
import { bestEncounter, bestReward } from './choices';
import { swapYieldsOf, type SwapYield } from './swap-yields';
import type { Policy } from './simple';

/** Lines of play that get a second turn. It counts positions, so the choice is the same anywhere. */
const FOLLOWED = 6;
const MIDDLING_DICE: Dice = { below: (limit) => limit >> 1, stream: () => [] };

interface Line {
  readonly command: Command;
  /** The fight as the hero's next turn starts. */
  readonly after: BattleGame;
  readonly swapYield: SwapYield;
  readonly worth: number;
}

function imagine(mode: BattleMode, game: BattleGame, play: (scene: Scene) => void): BattleGame {
  const scene = openScene(mode.rules, game, MIDDLING_DICE);
  play(scene);
  return { ...game, state: scene.state, board: scene.board, trigger: scene.trigger };
}

function finishRound(scene: Scene, swapYield?: SwapYield): void {
  endHeroTurn(scene);
  for (const cleared of swapYield?.clears ?? []) collect(scene, cleared);
  while (scene.state.initiative !== 'hero' && !isDecided(scene.state)) answer(scene);
}

/** A cast that changes the board is played out on the bot's own imagined refills. */
function afterCast(mode: BattleMode, game: BattleGame, command: CastCommand): BattleGame {
  const next = imagine(mode, game, (scene) => cast(scene, command));
  if (isDecided(next.state) || (next.board === game.board && next.trigger === null)) return next;
  let fought = next;
  playCommand(mode, game, command, ({ game: each }) => {
    if (!isDecided(fought.state)) fought = each;
  });
  return fought;
}

/** The two best swaps after an opening, which is a cast, a change of target, or nothing. */
function linesFrom(
  mode: BattleMode,
  outlook: Outlook,
  game: BattleGame,
  opening: Command | null,
  swapYields: readonly SwapYield[],
): Line[] {
  const lines = swapYields.map((swapYield): Line => {
    const after = imagine(mode, game, (scene) => finishRound(scene, swapYield));
    const { move, promise, matchable } = swapYield;
    const worth = appraise(outlook, after.state, matchable) + promise;
    return { command: opening ?? { type: 'swap', move }, after, swapYield, worth };
  });
  return lines.sort((a, b) => b.worth - a.worth).slice(0, 2);
}

/** The next swap is taken to be a plain match, in whichever matchable pool then serves best. */
function worthNextTurn(mode: BattleMode, outlook: Outlook, { after, swapYield }: Line): number {
  if (isDecided(after.state)) return appraise(outlook, after.state) + swapYield.promise;
  const worths = [null, ...legalCasts(mode.rules, after.state)].flatMap((command) => {
    const { state } = imagine(mode, after, (scene) => {
      if (command) cast(scene, command);
      finishRound(scene);
    });
    const { hero } = state;
    const fed = swapYield.matchable.map((pool) => {
      const mana = { ...hero.mana, [pool]: hero.mana[pool] + SHORTEST_RUN };
      return appraise(outlook, { ...state, hero: { ...hero, mana } });
    });
    return fed.length > 0 ? fed : [appraise(outlook, state)];
  });
  return Math.max(...worths) + swapYield.promise;
}

function planTurn(mode: BattleMode, game: BattleGame): Command {
  const { state } = game;
  const outlook = outlookOf(mode.rules, state);
  const swapYields = swapYieldsOf(game);
  const lines = linesFrom(mode, outlook, game, null, swapYields);

  for (const command of legalCasts(mode.rules, state)) {
    const next = afterCast(mode, game, command);
    const isWon = isDecided(next.state) && isAlive(next.state.hero);
    if (isWon && next.board === game.board) return command;
    const swaps =
      next.board === game.board || isDecided(next.state) ? swapYields : swapYieldsOf(next);
    lines.push(...linesFrom(mode, outlook, next, command, swaps));
  }
  lines.sort((a, b) => b.worth - a.worth);
  const followed = lines.slice(0, state.hasCast ? 2 : FOLLOWED);
  const worths = followed.map((line) => line.worth + worthNextTurn(mode, outlook, line));
  const { command } = followed[worths.indexOf(Math.max(...worths))];
  return command.type === 'swap'
    ? (betterTarget(mode, outlook, game, swapYields) ?? command)
    : command;
}

/** Purple gems strike the current target, so another may suit the swaps on offer better. */
function betterTarget(
  mode: BattleMode,
  outlook: Outlook,
  game: BattleGame,
  swapYields: readonly SwapYield[],
): Command | null {
  const { state } = game;
  const living = state.enemies.filter(isAlive);
  const strikes = swapYields.filter(({ clears }) =>
    clears.some(({ byColour }) => byColour[STRIKE_COLOUR] > 0),
  );
  if (living.length < 2 || strikes.length === 0) return null;
  const worths = living.map(({ id: target }) => {
    const aimed = { ...game, state: { ...state, target } };
    return linesFrom(mode, outlook, aimed, null, strikes)[0].worth;
  });
  const { id: target } = living[worths.indexOf(Math.max(...worths))];
  return target === state.target ? null : { type: 'target', target };
}

export const planner: Policy = (mode, game) => {
  const { state } = game;
  switch (state.run.phase) {
    case 'choosingReward':
      return { type: 'takeReward', index: bestReward(mode.rules, state) };
    case 'choosingEncounter':
      return { type: 'chooseEncounter', index: bestEncounter(mode.rules, state) };
    default:
      return planTurn(mode, game);
  }
};
