/** Which sounds the events of a Battle make, and in which layer of the mix. */
import { eventsOfType, type GameEvent } from '../../../engine/events';
import type { Layered } from '../../../platform/audio/layers';
import { motifOf } from '../../../platform/audio/motif';
import { HEAVY, weightOf } from '../hit-weight';
import type { ComboEvent, HitEvent } from '../rules/events';
import { HERO, type Cause } from '../rules/state';
import { ABILITY_EFFECTS, POOL_EFFECTS } from './ability-effects';
import { BATTLE_EFFECTS as BATTLE, CHANGE_EFFECTS, comboStepEffect, HIT_EFFECTS } from './effects';
import { STATUS_BROKEN_EFFECTS, STATUS_EFFECTS } from './effects';
import { voiceOf } from './enemy-voices';
import { LUCK_EFFECTS, PRIZE_EFFECTS, ROOM_EFFECTS, RUN_EFFECTS as RUN } from './run-effects';

/** A hit sounds heavy from the weight at which it shakes the screen, and crushing from this. */
const CRUSHING = 0.75;

const PLAIN_CUES: Partial<Record<GameEvent['type'], Layered>> = {
  targeted: ['action', BATTLE.targeted],
  enemyStunned: ['action', BATTLE.stunned],
  fuseExploded: ['action', BATTLE.fuseExploded],
  overchargeSpent: ['action', BATTLE.overchargeSpent],
  chantBroken: ['upset', BATTLE.shattered],
  manaStolen: ['upset', BATTLE.manaStolen],
  drained: ['upset', BATTLE.drained],
  columnLocked: ['upset', BATTLE.locked],
  columnUnlocked: ['upset', BATTLE.unlocked],
  fuseLit: ['upset', BATTLE.fuseLit],
  fuseDefused: ['upset', BATTLE.fuseDefused],
  defeated: ['upset', BATTLE.fallen],
  healed: ['gain', BATTLE.heal],
  blockGained: ['gain', BATTLE.blockGained],
  surgeGained: ['gain', BATTLE.surgeGained, 'first'],
  overchargeGained: ['gain', BATTLE.overchargeGained],
  cooldownReset: ['gain', BATTLE.readied],
};

function hitCues({ target, damageType, amount, blocked }: HitEvent): Layered[] {
  const heard: Layered[] = blocked > 0 || amount === 0 ? [['hit', BATTLE.blocked]] : [];
  const lost = amount - blocked;
  if (lost > 0) heard.push(['hit', target.id === HERO ? BATTLE.hurt : HIT_EFFECTS[damageType]]);
  const weight = weightOf(lost);
  if (weight >= CRUSHING) heard.push(['weight', BATTLE.crushingHit, 'first']);
  else if (weight >= HEAVY) heard.push(['weight', BATTLE.heavyHit]);
  return heard;
}

/** The first target of a step is heard to be struck as often as it is. */
function volleyCues(hit: HitEvent, step: readonly GameEvent[]): Layered[] {
  const [first] = eventsOfType(step, 'hit');
  const isRepeat =
    hit !== first && hit.target.id === first.target.id && hit.damageType === first.damageType;
  // A copy, since one effect is played only once in a step.
  return isRepeat ? [['volley', [...hitCues(hit)[0][1]]]] : [];
}

function comboCues(event: ComboEvent): Layered[] {
  const isHeros = event.owner.id === HERO;
  switch (event.type) {
    case 'comboStarted':
      return [['combo', isHeros ? BATTLE.comboOpened : BATTLE.threatGrows]];
    case 'comboProgressed':
      return [['combo', isHeros ? comboStepEffect(event.step) : BATTLE.threatGrows]];
    case 'comboRefreshed':
      return [['gain', BATTLE.comboRefreshed]];
    case 'comboCompleted':
      return [['combo', isHeros ? BATTLE.comboFinished : BATTLE.threatLands, 'first']];
    case 'comboFailed':
      if (isHeros) return [['combo', BATTLE.comboLost]];
      // An enemy's combo is reset when it falls, and that has a sound of its own.
      return event.reason === 'reset' ? [] : [['upset', BATTLE.shattered]];
  }
}

/** A status is heard only in what it does, since Burn and Poison fire on every turn. */
function triggerCues({ type, id }: Cause): Layered[] {
  const hasMotif = type === 'relic' || type === 'trait' || type === 'depth';
  return hasMotif ? [['motif', motifOf(type, id)]] : [];
}

function winCues(isBoss: boolean, step: readonly GameEvent[]): Layered[] {
  const heard: Layered[] = isBoss ? [['action', BATTLE.bossFalls]] : [];
  // The run's ending is about to sound, in place of the last fight's.
  if (step.some(({ type }) => type === 'runEnded')) return heard;
  return [...heard, [isBoss ? 'greeting' : 'action', BATTLE.fightWon]];
}

export function cues(event: GameEvent, step: readonly GameEvent[]): Layered[] | null {
  switch (event.type) {
    case 'fightWon':
      return winCues(event.kind === 'boss', step);
    case 'ended':
      // A run has built up to more than the board's own endings say.
      if (event.outcome !== 'victory' && event.outcome !== 'defeat') return null;
      return [['board', BATTLE[event.outcome]]];
    case 'abilityCast': {
      const cast: Layered = ['action', ABILITY_EFFECTS[event.ability] ?? POOL_EFFECTS[event.pool]];
      return event.spendsSurge ? [cast, ['action', BATTLE.surgeSpent]] : [cast];
    }
    case 'enemyActed':
      return [['action', voiceOf(event.who.kind)]];
    case 'featDone':
      return [['motif', motifOf('feat', event.feat), 'first']];
    case 'triggered':
      return triggerCues(event.source);
    case 'hit':
      return [...hitCues(event), ...volleyCues(event, step)];
    case 'manaGained':
      return event.overflow > 0 ? [['gain', BATTLE.overchargeGained]] : [];
    case 'statusApplied':
      return [['gain', STATUS_EFFECTS[event.status] ?? BATTLE.status]];
    case 'statusBroken':
      return [['upset', STATUS_BROKEN_EFFECTS[event.status] ?? BATTLE.shattered, 'first']];
    case 'boardChanged':
      return [['upset', CHANGE_EFFECTS[event.change]]];
    case 'comboStarted':
    case 'comboProgressed':
    case 'comboRefreshed':
    case 'comboCompleted':
    case 'comboFailed':
      return comboCues(event);
    case 'roomEntered': {
      const heard: Layered[] = [
        ['action', RUN.travel],
        ['room', ROOM_EFFECTS[event.kind]],
      ];
      if (event.kind === 'event' && event.id) heard.push(['greeting', motifOf('event', event.id)]);
      return heard;
    }
    case 'fightStarted':
      return event.enemies.map((kind) => ['greeting', voiceOf(kind)]);
    case 'choiceMade':
      return [['action', event.luck ? LUCK_EFFECTS[event.luck] : RUN.choiceMade]];
    case 'goldChanged':
      return [['gain', event.amount > 0 ? RUN.goldGained : RUN.goldSpent]];
    case 'maxHealthChanged':
      return [['gain', event.amount > 0 ? RUN.maxHealthGained : RUN.maxHealthLost]];
    case 'prizeTaken': {
      const { type, id } = event.prize;
      const taken: Layered = ['action', PRIZE_EFFECTS[type]];
      return type === 'relic' ? [taken, ['motif', motifOf(type, id)]] : [taken];
    }
    default: {
      const cue = PLAIN_CUES[event.type];
      return cue ? [cue] : null;
    }
  }
}
