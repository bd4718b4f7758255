/** Which sounds the game's events make. */
import type { ClearedEvent, GameEvent } from '../../engine/events';
import type { Outcome } from '../../engine/game';
import type { TileKind } from '../../engine/tile';
import { battleCuesOf } from '../../modes/battle/audio/cues';
import { BATTLE_EFFECTS as BATTLE } from '../../modes/battle/audio/effects';
import { LEVEL_EFFECTS as LEVEL } from '../../modes/expedition/audio/effects';
import { BOARD_EFFECTS as BOARD, matchEffect } from './board-effects';
import { layOut, type Layered } from './layers';
import type { Mood } from './music';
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
  victory: LEVEL.won,
  defeat: LEVEL.lost,
};

/** The driving music has built up to more than a level or a puzzle, which is soon played again. */
const ON_GRAND_ENDING = { ...ON_ENDING, victory: BATTLE.victory, defeat: BATTLE.defeat };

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
    cleared('idol') && LEVEL.idolLeft,
    !!wear?.freed.length && LEVEL.chainSnapped,
    cleared('rock') && LEVEL.rockBroken,
    cleared('moss') && LEVEL.mossCut,
    !!wear?.thawed.length && LEVEL.frostCracked,
  ];
  return effects.filter((effect) => effect !== false).map((effect) => ['obstacle', effect]);
}

const onBoard = (...effects: SoundEffect[]): Layered[] =>
  effects.map((effect) => ['board', effect]);

function cuesOf(event: GameEvent, mood: Mood | null): Layered[] {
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
      return onBoard((mood === 'driving' ? ON_GRAND_ENDING : ON_ENDING)[event.outcome]);
    case 'goalAdvanced':
      return [];
    case 'goalMet':
      return [['gain', LEVEL.goalMet]];
    case 'mossGrew':
      return onBoard(LEVEL.mossGrew);
    case 'sparesLit':
      return event.cells.length > 0 ? onBoard(LEVEL.sparesLit) : [];
    default:
      return battleCuesOf(event);
  }
}

export function notesFor(events: readonly GameEvent[], mood: Mood | null = null): Note[] {
  // The run's ending is about to sound, in place of the last fight's.
  const endsRun = events.some(({ type }) => type === 'runEnded');
  const heard = events.filter(({ type }) => !endsRun || type !== 'fightWon');
  return layOut(heard.flatMap((event) => cuesOf(event, mood)));
}
