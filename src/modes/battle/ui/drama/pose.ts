import type { TurnSnapshot } from '../../../../../machines/turn';
import type { GameEvent } from '../../../../engine/events';
import { HERO, isAlive, type BattleState } from '../../rules/state';
import type { Pose } from '../art/poses/rig';

const isCasting = (event: GameEvent): boolean =>
  event.type === 'abilityCast' || (event.type === 'comboCompleted' && event.owner.id === HERO);

const isStruck = (event: GameEvent): boolean => event.type === 'hit' && event.target.id === HERO;

/** A pose lasts as long as the step that it answers, so it needs no timer. */
export function poseOf({ run }: BattleState, turn: TurnSnapshot): Pose {
  if (!isAlive(run.hero)) return 'defeat';
  if (run.phase !== 'fighting') return 'victory';
  if (!turn.hasTag('busy')) return 'stand';
  const { coming, events } = turn.context;
  if ((coming?.events ?? events).some(isCasting)) return 'cast';
  return !coming && events.some(isStruck) ? 'flinch' : 'stand';
}
