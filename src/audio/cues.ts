/** Which sounds the game's events make. */
import type { ClearedEvent, GameEvent } from '../rules/events';
import type { Outcome } from '../rules/game';
import type { TileKind } from '../rules/tile';
import { battleCuesOf } from './battle-cues';
import { BATTLE_EFFECTS as BATTLE } from './battle-effects';
import { BOARD_EFFECTS as BOARD, matchEffect } from './board-effects';
import { layOut, type Layered } from './layers';
import { delayed, type SoundEffect, type Note } from './note';

const ON_ARRIVAL: Readonly<Partial<Record<TileKind, SoundEffect>>> = {
  flame: BOARD.flameMade,
  star: BOARD.starMade,
  hypercube: BOARD.hypercubeMade,
  multiplier: BOARD.multiplierEarned,
  wildcard: BOARD.wildcardEarned,
  rainbow: BOARD.rainbowEarned,
};

const ON_ENDING: Readonly<Record<Outcome, SoundEffect>> = {
  noMoves: BOARD.gameOver,
  timeUp: BOARD.gameOver,
  movesSpent: BOARD.finished,
  finished: BOARD.finished,
  victory: BATTLE.victory,
  defeat: BATTLE.defeat,
};

/** Blasts that set each other off are heard in turn, but only the first few of each kind. */
const BLAST_GAP = 0.07;
const BLASTS_OF_A_KIND = 2;

function clearEffects({ chain, tiles, blasts, made }: ClearedEvent): SoundEffect[] {
  const heard = blasts.filter(
    ({ kind }, index) =>
      blasts.slice(0, index).filter((earlier) => earlier.kind === kind).length < BLASTS_OF_A_KIND,
  );
  return [
    matchEffect(chain, tiles.length),
    ...heard.map(({ kind }, index) => delayed(BOARD[kind], index * BLAST_GAP)),
    ...made.map(({ face }) => ON_ARRIVAL[face.kind] ?? []),
    tiles.some(({ kind }) => kind === 'multiplier') ? BOARD.multiplierCleared : [],
  ];
}

const onBoard = (...effects: SoundEffect[]): Layered[] =>
  effects.map((effect) => ['board', effect]);

function cuesOf(event: GameEvent): Layered[] {
  switch (event.type) {
    case 'selected':
      return onBoard(BOARD.select);
    case 'swapped':
      return onBoard(BOARD.swap);
    case 'bounced':
      return onBoard(BOARD.badSwap);
    case 'cleared':
      return onBoard(...clearEffects(event));
    case 'levelled':
      return onBoard(BOARD.levelUp);
    case 'rewarded':
      return onBoard(ON_ARRIVAL[event.tile.kind] ?? []);
    case 'refilled':
      return event.cells.length > 0 ? onBoard(BOARD.drop) : [];
    case 'shuffled':
      return onBoard(BOARD.shuffle);
    case 'timeAdded':
      return onBoard(BOARD.timeAdded);
    case 'ended':
      return onBoard(ON_ENDING[event.outcome]);
    case 'goalAdvanced':
    case 'goalMet':
    case 'mossGrew':
    case 'sparesLit':
      return [];
    default:
      return battleCuesOf(event);
  }
}

export function notesFor(events: readonly GameEvent[]): Note[] {
  // The run's ending is about to sound, in place of the last fight's.
  const endsRun = events.some(({ type }) => type === 'runEnded');
  return layOut(events.filter(({ type }) => !endsRun || type !== 'fightWon').flatMap(cuesOf));
}
