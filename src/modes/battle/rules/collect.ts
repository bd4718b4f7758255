/** What a clear on the board does in a fight. */
import type { ClearedEvent } from '../../../engine/events';
import { rewardFor } from '../../../engine/rewards';
import { windowOf } from './combos';
import { add, strike } from './damage';
import { perform } from './deeds';
import type { Feat } from './definitions';
import { defuse } from './hazards';
import { POOL_COLOURS, POOLS, STRIKE_COLOUR } from './language';
import { holds } from './measures';
import { momentsOfClear, type Moment } from './moments';
import { gainMana, gainSurges } from './resources';
import { combosFor, idsInHand, lackedFor, sameAbility } from './rulebook';
import { draftCombatant, type Scene } from './scene';
import { isDecided, type Cause } from './state';
import { announceMoment, react } from './triggers';

const GEMS: Cause = { type: 'gems', id: '' };

/** Feats happen all the time, so only one that some combo within the hand's reach awaits counts. */
function isAwaited({ rules, hero }: Scene, { id }: Feat): boolean {
  return combosFor(rules, hero.kind).some(({ id: combo, steps }) => {
    const { state, step } = windowOf(hero, combo);
    const next = state === 'open' ? Math.min(step, steps.length - 1) : 0;
    if (!sameAbility(steps[next].ability, id)) return false;
    return lackedFor(rules, steps.slice(next), idsInHand(hero)).length === 0;
  });
}

export function doFeat(scene: Scene, feat: string): void {
  scene.events.push({ type: 'featDone', feat });
  perform(scene, scene.hero, scene.hero, { cause: { type: 'gems', id: feat }, effects: [] });
}

function doFeats(scene: Scene, moments: readonly Moment[]): void {
  const { rules, state, hero } = scene;
  for (const feat of rules.feats) {
    const isDone = moments.some(
      ({ on, tags, amount }) =>
        on === feat.on && holds(state, feat.if, { caster: hero, target: hero, tags, amount }),
    );
    if (isDone && !isDecided(state) && isAwaited(scene, feat)) doFeat(scene, feat.id);
  }
}

/** A cascade that outlasts the fight only scores. */
export function collect(scene: Scene, cleared: ClearedEvent): void {
  const { state, hero } = scene;
  const { byColour, tiles, made, chain, points } = cleared;
  if (state.run.phase !== 'fighting') return;
  state.room.points += points;
  if (isDecided(state)) return;

  defuse(scene, tiles);
  for (const pool of POOLS) {
    const [first, second] = POOL_COLOURS[pool];
    gainMana(scene, pool, byColour[first] + byColour[second], GEMS);
  }
  gainSurges(scene, made.length + (rewardFor(chain, scene.laws) ? 1 : 0), GEMS);
  const moments = momentsOfClear(cleared);
  for (const moment of moments) announceMoment(scene, moment);
  if (byColour[STRIKE_COLOUR] > 0) {
    const parts = [add(byColour[STRIKE_COLOUR], GEMS)];
    const blow = { source: hero, cause: GEMS, damageType: 'arcane', parts } as const;
    strike(scene, draftCombatant(scene, state.room.target), blow);
  }
  react(scene);
  doFeats(scene, moments);
}
