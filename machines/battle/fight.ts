import { assign, setup, transition, type SnapshotFrom } from 'xstate';
import type { FightStep } from '../../src/modes/battle/rules/rulebook';
import type { FightAction, FightSignal, NextSignal } from '../../src/modes/battle/rules/signals';
import { HERO, type CombatantId, type FightProgress } from '../../src/modes/battle/rules/state';
import { withEvent } from '../with-event';
import { leftToTheRules } from './left-to-the-rules';

const nextAfter = (actor: CombatantId, { alive }: NextSignal): CombatantId | undefined =>
  alive.find((id) => id > actor);

/** Enemies act from left to right, and then it is the hero's turn again. */
const toNextActor = [
  {
    guard: withEvent('hasEnemyWaiting'),
    target: 'enemyTurn',
    reenter: true,
    actions: withEvent('passToEnemy'),
  },
  { target: 'heroTurn' },
] as const;

/** Whose turn it is in one fight. Each NEXT is one thing to watch, and the turn chart paces them. */
export const fightMachine = setup({
  types: { context: {} as Pick<FightProgress, 'actor'>, events: {} as FightSignal },
  guards: {
    hasFuses: (_, { hasFuses }: NextSignal) => hasFuses,
    hasEnemyWaiting: ({ context }, signal: NextSignal) => !!nextAfter(context.actor, signal),
  },
  actions: {
    passToEnemy: assign({
      actor: ({ context }, signal: NextSignal) => nextAfter(context.actor, signal) ?? HERO,
    }),
    passToHero: assign({ actor: HERO }),
    startHeroTurn: leftToTheRules,
    endHeroTurn: leftToTheRules,
    burnFuses: leftToTheRules,
    takeEnemyTurn: leftToTheRules,
  },
}).createMachine({
  id: 'fight',
  context: { actor: HERO },
  initial: 'quiet',
  on: { ENEMIES_FELL: '.won', HERO_FELL: '.lost' },
  states: {
    quiet: { on: { BEGIN: 'heroTurn' } },
    heroTurn: { entry: ['passToHero', 'startHeroTurn'], on: { SWAPPED: 'swapped' } },
    swapped: {
      entry: 'endHeroTurn',
      on: { NEXT: [{ guard: withEvent('hasFuses'), target: 'burningFuses' }, ...toNextActor] },
    },
    burningFuses: { entry: 'burnFuses', on: { NEXT: toNextActor } },
    enemyTurn: { entry: 'takeEnemyTurn', on: { NEXT: toNextActor } },
    won: { type: 'final' },
    lost: { type: 'final' },
  },
});

/** The chart as a plain record leaves it. An inspector's mirror actor starts from this too. */
export function fightSnapshot({ state, actor }: FightProgress): SnapshotFrom<typeof fightMachine> {
  return fightMachine.resolveState({ value: state, context: { actor } });
}

function runChart(fight: FightProgress, signal: FightSignal): FightStep {
  const snapshot = fightSnapshot(fight);
  // An actor stops at a final state, but `transition()` would go on from it.
  if (snapshot.status === 'done') return { fight, actions: [] };
  const [{ value, context }, actions] = transition(fightMachine, snapshot, signal);
  return {
    fight: { state: value, actor: context.actor },
    actions: actions.map(({ type }) => type as FightAction),
  };
}

const remembered = new Map<string, FightStep>();

/** There are few questions, and bots ask them millions of times, so the answers are remembered. */
export function stepFight(fight: FightProgress, signal: FightSignal): FightStep {
  const heard = signal.type === 'NEXT' ? `${signal.alive.join('')}${signal.hasFuses}` : signal.type;
  const key = `${fight.state}${fight.actor}${heard}`;
  let step = remembered.get(key);
  if (!step) remembered.set(key, (step = runChart(fight, signal)));
  return step;
}
