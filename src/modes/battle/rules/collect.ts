/** What a clear on the board does in a fight. */
import type { ClearedEvent } from '../../../engine/events';
import { rewardFor } from '../../../engine/rewards';
import { perform } from './actions';
import { windowOf } from './combos';
import { add, strike } from './damage';
import type { Feat } from './definitions';
import { draftCombatant, type Draft } from './draft';
import { defuse } from './hazards';
import { POOL_COLOURS, POOLS, STRIKE_COLOUR } from './language';
import { holds } from './measures';
import { momentsOfClear, type Moment } from './moments';
import { gainMana, gainSurges } from './resources';
import { combosFor, idsInHand, lackedFor, sameAbility } from './rulebook';
import { isDecided, type Cause } from './state';
import { announceMoment, react } from './triggers';

const GEMS: Cause = { type: 'gems', id: '' };

/** Feats happen all the time, so only one that some combo within the hand's reach awaits counts. */
function isAwaited({ rules, hero }: Draft, { id }: Feat): boolean {
  return combosFor(rules, hero.kind).some(({ id: combo, steps }) => {
    const { state, step } = windowOf(hero, combo);
    const next = state === 'open' ? Math.min(step, steps.length - 1) : 0;
    if (!sameAbility(steps[next].ability, id)) return false;
    return lackedFor(rules, steps.slice(next), idsInHand(hero)).length === 0;
  });
}

export function doFeat(draft: Draft, feat: string): void {
  draft.events.push({ type: 'featDone', feat });
  perform(draft, draft.hero, draft.hero, { cause: { type: 'gems', id: feat }, effects: [] });
}

function doFeats(draft: Draft, moments: readonly Moment[]): void {
  const { rules, state, hero } = draft;
  for (const feat of rules.feats) {
    const isDone = moments.some(
      ({ on, tags, amount }) =>
        on === feat.on && holds(state, feat.if, { caster: hero, target: hero, tags, amount }),
    );
    if (isDone && !isDecided(state) && isAwaited(draft, feat)) doFeat(draft, feat.id);
  }
}

/** A cascade that outlasts the fight only scores. */
export function collect(draft: Draft, cleared: ClearedEvent): void {
  const { state, hero } = draft;
  const { byColour, tiles, made, chain, points } = cleared;
  if (state.run.phase !== 'fighting') return;
  state.room.points += points;
  if (isDecided(state)) return;

  defuse(draft, tiles);
  for (const pool of POOLS) {
    const [first, second] = POOL_COLOURS[pool];
    gainMana(draft, pool, byColour[first] + byColour[second], GEMS);
  }
  gainSurges(draft, made.length + (rewardFor(chain, draft.laws) ? 1 : 0), GEMS);
  const moments = momentsOfClear(cleared);
  for (const moment of moments) announceMoment(draft, moment);
  if (byColour[STRIKE_COLOUR] > 0) {
    const parts = [add(byColour[STRIKE_COLOUR], GEMS)];
    const blow = { source: hero, cause: GEMS, damageType: 'arcane', parts } as const;
    strike(draft, draftCombatant(draft, state.room.target), blow);
  }
  react(draft);
  doFeats(draft, moments);
}
