/** Which sounds the events of a Battle make. */
import type { BattleEvent, ComboEvent, HitEvent } from '../rules/combat/events';
import { HERO } from '../rules/combat/state';
import {
  BATTLE_EFFECTS as BATTLE,
  CAST_EFFECTS,
  comboStepEffect,
  HIT_EFFECTS,
} from './battle-effects';
import type { SoundEffect } from './note';

const PLAIN_CUES: Partial<Record<BattleEvent['type'], SoundEffect>> = {
  healed: BATTLE.heal,
  blockGained: BATTLE.blockGained,
  statusApplied: BATTLE.status,
  targeted: BATTLE.targeted,
  boardChanged: BATTLE.boardChanged,
  enemyActed: BATTLE.enemyActs,
  enemyStunned: BATTLE.stunned,
  armourBroken: BATTLE.shattered,
  chantBroken: BATTLE.shattered,
  manaStolen: BATTLE.manaStolen,
  columnLocked: BATTLE.locked,
  columnUnlocked: BATTLE.unlocked,
  fuseLit: BATTLE.fuseLit,
  fuseDefused: BATTLE.fuseDefused,
  fuseExploded: BATTLE.fuseExploded,
  defeated: BATTLE.fallen,
  fightStarted: BATTLE.fightStarts,
  fightWon: BATTLE.fightWon,
  rewardTaken: BATTLE.rewardTaken,
};

function hitEffects({ target, damageType, amount, blocked }: HitEvent): SoundEffect[] {
  const wound = target.id === HERO ? BATTLE.hurt : HIT_EFFECTS[damageType];
  if (blocked >= amount) return [BATTLE.blocked];
  return blocked > 0 ? [BATTLE.blocked, wound] : [wound];
}

function comboEffect(event: ComboEvent): SoundEffect {
  const isHeros = event.owner.id === HERO;
  switch (event.type) {
    case 'comboStarted':
      return isHeros ? BATTLE.comboOpened : BATTLE.threatGrows;
    case 'comboProgressed':
      return isHeros ? comboStepEffect(event.step) : BATTLE.threatGrows;
    case 'comboCompleted':
      return isHeros ? BATTLE.comboFinished : BATTLE.threatLands;
    case 'comboFailed':
      if (isHeros) return BATTLE.comboLost;
      // An enemy's combo is reset when it falls, and that has a sound of its own.
      return event.reason === 'reset' ? [] : BATTLE.shattered;
  }
}

export function battleEffectsOf(event: BattleEvent): SoundEffect[] {
  switch (event.type) {
    case 'abilityCast':
      return [CAST_EFFECTS[event.pool]];
    case 'hit':
      return hitEffects(event);
    case 'comboStarted':
    case 'comboProgressed':
    case 'comboCompleted':
    case 'comboFailed':
      return [comboEffect(event)];
    default:
      return [PLAIN_CUES[event.type] ?? []];
  }
}
