import { CONTENT } from '../../../../src/modes/battle/content';

export const [hero, enemy] = [{ id: 0 }, { id: 1 }];

export const hit = (target, more = {}) => ({
  type: 'hit',
  target,
  damageType: 'ice',
  amount: 5,
  blocked: 0,
  ...more,
});

export const cast = (ability, more = {}) => ({ type: 'abilityCast', ability, ...more });
export const fired = (type, id) => ({ type: 'triggered', source: { type, id } });

/** A finisher that sets off every relic there is, and does a little of everything. */
export const BUSY_STEP = [
  cast('meteor', { spendsSurge: true }),
  { type: 'comboProgressed', owner: hero, step: 2 },
  { type: 'comboCompleted', owner: hero },
  { type: 'comboStarted', owner: hero },
  { type: 'overchargeSpent' },
  ...['fire', 'ice', 'lightning', 'poison'].map((damageType, place) =>
    hit(enemy, { damageType, amount: 60 * 2 ** place }),
  ),
  ...CONTENT.relics.map(({ id }) => fired('relic', id)),
  ...CONTENT.statuses.map(({ id }) => ({ type: 'statusApplied', status: id })),
  ...['healed', 'blockGained', 'defeated', 'columnUnlocked'].map((type) => ({ type })),
  { type: 'statusBroken', status: 'armour' },
  { type: 'featDone', feat: 'chain-2' },
  { type: 'surgeGained' },
];
