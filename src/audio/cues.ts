/** Which sounds the game's events make. */
import type { ClearedEvent, GameEvent } from '../rules/events';
import type { Outcome } from '../rules/game';
import type { TileKind } from '../rules/tile';
import { battleEffectsOf } from './battle-cues';
import { BATTLE_EFFECTS as BATTLE } from './battle-effects';
import { BOARD_EFFECTS as BOARD, matchEffect } from './board-effects';
import { delayed, type SoundEffect, type Note } from './note';

const ON_ARRIVAL: Readonly<Record<TileKind, SoundEffect>> = {
  plain: [],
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
    ...made.map(({ face }) => ON_ARRIVAL[face.kind]),
    tiles.some(({ kind }) => kind === 'multiplier') ? BOARD.multiplierCleared : [],
  ];
}

function effectsOf(event: GameEvent): SoundEffect[] {
  switch (event.type) {
    case 'selected':
      return [BOARD.select];
    case 'swapped':
      return [BOARD.swap];
    case 'bounced':
      return [BOARD.badSwap];
    case 'cleared':
      return clearEffects(event);
    case 'levelled':
      return [BOARD.levelUp];
    case 'rewarded':
      return [ON_ARRIVAL[event.tile.kind]];
    case 'refilled':
      return event.cells.length > 0 ? [BOARD.drop] : [];
    case 'shuffled':
      return [BOARD.shuffle];
    case 'timeAdded':
      return [BOARD.timeAdded];
    case 'ended':
      return [ON_ENDING[event.outcome]];
    default:
      return battleEffectsOf(event);
  }
}

/** Seconds by which an event's sound follows its cause, when one step holds both. */
const LAGS: Partial<Record<GameEvent['type'], number>> = {
  hit: 0.12,
  healed: 0.12,
  blockGained: 0.12,
};

/** An effect that several events of one step ask for is played once, not louder. */
export function notesFor(events: readonly GameEvent[]): Note[] {
  const endsRun = events.some(({ type }) => type === 'runEnded');
  const lags = new Map<SoundEffect, number>();
  for (const event of events) {
    // The run's ending is about to sound, in place of the last fight's.
    if (endsRun && event.type === 'fightWon') continue;
    for (const effect of effectsOf(event)) lags.set(effect, LAGS[event.type] ?? 0);
  }
  return [...lags].flatMap(([effect, lag]) => delayed(effect, lag));
}
