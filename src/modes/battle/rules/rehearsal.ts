/** The real steps, played on a copy. All that the screen foretells is read from one of these. */
import { swapTiles, type Cell, type Move } from '../../../engine/board';
import { clear } from '../../../engine/clear';
import { eventsOfType } from '../../../engine/events';
import { fall } from '../../../engine/gravity';
import type { Dice } from '../../../engine/random';
import { firesOnSwap } from '../../../engine/tile';
import { hasClear } from '../../../engine/turn';
import { cast } from './cast';
import { collect } from './collect';
import type { CastCommand } from './commands';
import { gameAfter, openDraft, type Draft } from './draft';
import type { BattleEvent } from './events';
import { advanceFight, signalFight } from './fight';
import { BOARD_MOMENTS, type Effect } from './language';
import { triggersOn } from './listeners';
import { entry, type Rulebook } from './rulebook';
import { isAlive, isDecided, type BattleGame } from './state';

const ANSWERS_TO_A_CLEAR = [...BOARD_MOMENTS, 'hurt'] as const;

export interface RehearsedCast {
  readonly draft: Draft;
  /** Those that the cast itself changes or blasts. */
  readonly cells: readonly Cell[];
  /** Gems were cleared, so new ones will fall in and may add to what the draft holds. */
  readonly refills: boolean;
}

/** Whether an enemy may heal or harden in answer to a clear, so that a bigger one could do less. */
function anyEnemyGains({ rules, state }: Draft): boolean {
  const helps = (effect: Effect): boolean =>
    effect.type === 'heal' ||
    effect.type === 'block' ||
    (effect.type === 'status' && !!entry(rules.statuses, effect.status).helps);
  return state.room.enemies
    .filter(isAlive)
    .flatMap((enemy) => ANSWERS_TO_A_CLEAR.flatMap((on) => triggersOn(rules, state, enemy, on)))
    .some(({ trigger }) => trigger.effects.some(helps));
}

/**
 * The sure cascade, which ends with the runs that the fallen gems make. Those clear whatever comes
 * in above them, but new gems may clear along with them and move all that follows. Returns whether
 * anything cleared.
 */
function playSureCascade(draft: Draft, game: BattleGame): boolean {
  const changed = { ...gameAfter(game, draft), chain: 0 };
  if (!hasClear(changed)) return false;

  const first = clear(changed);
  draft.board = first.game.board;
  draft.trigger = null;
  collect(draft, first.cleared);
  // What a relic or a finisher does to the board now, it does among the new gems.
  const isUndisturbed = draft.board === first.game.board && draft.trigger === null;
  const fallen = fall(first.game).game;
  if (isUndisturbed && hasClear(fallen) && !anyEnemyGains(draft)) {
    const { game: second, cleared } = clear(fallen);
    // New gems have a say in the colour that a Hypercube takes, and in the specials that are made.
    if (!cleared.tiles.some(firesOnSwap)) {
      draft.board = second.board;
      collect(draft, { ...cleared, made: [] });
    }
  }
  return true;
}

/** A cast and its sure cascade. */
export function rehearseCast(
  rules: Rulebook,
  game: BattleGame,
  command: CastCommand,
  dice: Dice,
): RehearsedCast {
  const draft = openDraft(rules, game, dice);
  cast(draft, command);
  const cells = eventsOfType(draft.events, 'boardChanged').flatMap((event) => event.cells);
  return { draft, cells, refills: playSureCascade(draft, game) };
}

/** A swap and its sure cascade, up to the enemies' answer. */
export function rehearseSwap(rules: Rulebook, game: BattleGame, move: Move, dice: Dice): Draft {
  const draft = openDraft(rules, game, dice);
  draft.board = swapTiles(game.board, move);
  draft.trigger = { type: 'swap', move };
  signalFight(draft, { type: 'SWAPPED' });
  playSureCascade(draft, game);
  return draft;
}

/** The next step of a round in which the swap changes nothing. Returns its events. */
export function playOn(draft: Draft): BattleEvent[] {
  const since = draft.events.length;
  if (draft.state.room.fight.state === 'heroTurn') signalFight(draft, { type: 'SWAPPED' });
  else advanceFight(draft);
  return draft.events.slice(since);
}

/** Plays on until the hero's next turn has started, or one side has fallen. */
export function playRound(draft: Draft): void {
  const { turn } = draft.state.room;
  while (draft.state.room.turn === turn && !isDecided(draft.state)) playOn(draft);
}

/** A copy whose hero can be hurt, but cannot fall. */
export function withHeroSpared(draft: Draft): Draft {
  const copy = openDraft(draft.rules, draft, draft.dice);
  copy.sparesHero = true;
  copy.hero.health = Math.max(1, copy.hero.health);
  return copy;
}
