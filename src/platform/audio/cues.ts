/** Which sounds the board's events make. */
import type { ClearedEvent, GameEvent } from '../../engine/events';
import type { Outcome } from '../../engine/game';
import type { TileKind } from '../../engine/tile';
import { BOARD_EFFECTS as BOARD, matchEffect } from './board-effects';
import { layOut, type Layered } from './layers';
import { delayed, type Note, type SoundEffect } from './note';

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
  victory: BOARD.won,
  defeat: BOARD.lost,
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

/** The rarest first, since only a few are heard. */
function obstacleCues({ tiles, wear }: ClearedEvent): Layered[] {
  const cleared = (kind: TileKind): boolean => tiles.some((tile) => tile.kind === kind);
  const effects = [
    cleared('idol') && BOARD.idolLeft,
    !!wear?.freed.length && BOARD.chainSnapped,
    cleared('rock') && BOARD.rockBroken,
    cleared('moss') && BOARD.mossCut,
    !!wear?.thawed.length && BOARD.frostCracked,
  ];
  return effects.filter((effect) => effect !== false).map((effect) => ['obstacle', effect]);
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
      return [...onBoard(...clearEffects(event)), ...obstacleCues(event)];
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
    default:
      return [];
  }
}

/** A mode's sounds for one of a step's events. Null leaves the event to the board. */
export type ModeCues = (event: GameEvent, step: readonly GameEvent[]) => Layered[] | null;

export const notesFor = (events: readonly GameEvent[], own?: ModeCues): Note[] =>
  layOut(events.flatMap((event) => own?.(event, events) ?? cuesOf(event)));
