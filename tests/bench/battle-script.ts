/**
 * Battle's rules have changed since release 0.2.0, so each build is given a script worked out from its
 * own source. Both scripts are the same amount of work: five turns of the Mage's opening fight, each
 * with one cast and one swap, and seven clears in all.
 */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Move } from '../../src/engine/board';
import type { Game } from '../../src/engine/game';

const TURNS = 5;
const CLEARS = 7;
const SEEDS_TRIED = 2000;

/** A swap, or the key of an ability. */
export interface Input {
  readonly press: Move | string;
  readonly after: Game;
}

export interface BattleScript {
  readonly seed: string;
  readonly start: Game;
  readonly inputs: readonly Input[];
  readonly turns: number;
}

/** Uses only what both have. No bot is asked, so tuning one cannot change what is measured. */
export async function battleScriptOf(source: string): Promise<BattleScript> {
  // Release 0.2.0 kept these files in other folders.
  const isOld = existsSync(join(source, 'src/rules'));
  const load = (file, oldFile) =>
    import(pathToFileURL(join(source, 'src', isOld ? oldFile : file)).href);
  const { battle } = await load('modes/battle/rules/mode.ts', 'modes/battle.ts');
  const { playCommand } = await load('engine/play.ts', 'rules/play.ts');
  const { movesOn, objectionTo } = await load('engine/turn.ts', 'rules/turn.ts');

  const castOf = ({ id }) => ({ type: 'cast', ability: id });
  const handOf = ({ state }) => (state.hero ?? state.run.hero).hand;
  /** The first card that needs no aim and can be cast, or -1. */
  const readyCard = (game) =>
    handOf(game).findIndex((held) => objectionTo(battle, game, castOf(held)) === null);

  /** The first swap that leaves a card ready, or else the first of all. */
  function swapFrom(game) {
    const swaps = movesOn(battle, game).map((move) => ({
      move,
      ...playCommand(battle, game, { type: 'swap', move }),
    }));
    return swaps.find(({ game }) => readyCard(game) >= 0) ?? swaps[0];
  }

  function scriptOn(seed: string): BattleScript | null {
    const start = battle.start(seed, 'mage');
    const inputs: Input[] = [];
    let [game, clears] = [start, 0];
    const isOver = () => game.state.run.phase !== 'fighting';
    while (game.moves < TURNS) {
      const card = readyCard(game);
      if (card < 0) return null;
      game = playCommand(battle, game, castOf(handOf(game)[card])).game;
      inputs.push({ press: String(card + 1), after: game });
      // Winning takes the board away, which is no part of a turn.
      if (isOver()) return null;
      const swap = swapFrom(game);
      inputs.push({ press: swap.move, after: (game = swap.game) });
      clears += swap.events.filter(({ type }) => type === 'cleared').length;
      if (isOver()) return null;
    }
    return clears === CLEARS ? { seed, start, inputs, turns: TURNS } : null;
  }

  for (let index = 0; index < SEEDS_TRIED; index++) {
    const script = scriptOn(`bench${index}`);
    if (script) return script;
  }
  throw new Error(
    `No opening fight in ${source} has ${TURNS} turns with a cast each and ${CLEARS} clears.`,
  );
}
