import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../../src/modes/battle/content';
import { hasMet, isOpen, progressOf } from '../../../src/modes/battle/progress';
import { battle } from '../../../src/modes/battle/rules/mode';
import { openedBy } from '../../../src/modes/battle/unlocks';
import { earningsOf, earningsOfLeaving, isRanked } from '../../../src/platform/profile/earnings';
import { addProfiles, EMPTY_PROFILE } from '../../../src/platform/profile/profile';

const DEEPEST = 10;

const TODAY = '2026-03-14';
const NOTHING = { depth: null, kit: null };

function earn(profile, game, events = []) {
  const played = { game, events, ranked: true, ends: game.outcome !== null, isRepeat: false };
  return addProfiles(profile, earningsOf(profile, played, TODAY));
}

/** Ends a run, and gives the profile after it and what its ending would say was opened. */
function end(before, setup, outcome = 'victory') {
  const start = battle.start('seed', setup);
  const run = { ...start.state.run, phase: outcome };
  const game = { ...start, score: 500, moves: 9, outcome, state: { ...start.state, run } };
  const ended = { type: 'runEnded', classId: run.hero.kind, depth: run.depth, outcome };
  const profile = earn(before, game, [{ type: 'swapped' }, ended]);
  return { profile, opened: openedBy(profile, game.state) };
}

describe('depths and kits', () => {
  it('are as many as the content has', () => {
    expect(CONTENT.depths).toHaveLength(DEEPEST);
    for (const { kits } of CONTENT.classes) expect(kits).toHaveLength(2);
  });

  it('open with a first win, for that class only', () => {
    const { profile, opened } = end(EMPTY_PROFILE, 'mage');
    expect(opened).toEqual({ depth: 1, kit: 1 });
    expect(progressOf(profile, 'mage')).toEqual({ deepestWon: 0, deepestOpen: 1, kitsOpen: 2 });
    expect(progressOf(profile, 'rogue')).toEqual({ deepestWon: null, deepestOpen: 0, kitsOpen: 1 });
  });

  it('open one by one down to the deepest, and a second win at a depth opens nothing', () => {
    let { profile } = end(EMPTY_PROFILE, 'mage');
    for (let depth = 1; depth <= DEEPEST; depth++) {
      expect(isOpen(profile, { classId: 'mage', depth: depth + 1, kit: 0 })).toBe(false);
      const first = end(profile, `mage ${depth} 2`);
      expect(first.opened).toEqual({ depth: depth < DEEPEST ? depth + 1 : null, kit: null });
      expect(end(first.profile, `mage ${depth} 1`).opened).toEqual(NOTHING);
      profile = first.profile;
    }
    const shallow = end(profile, 'mage');
    expect(shallow.opened).toEqual(NOTHING);
    expect(progressOf(shallow.profile, 'mage')).toMatchObject({
      deepestWon: DEEPEST,
      deepestOpen: DEEPEST,
    });
    expect(profile.unlocked).toMatchObject({ depthOne: TODAY, depthFive: TODAY, depthTen: TODAY });
  });

  it('stay shut after a defeat, and its ending claims no earlier win', () => {
    expect(progressOf(end(EMPTY_PROFILE, 'mage', 'defeat').profile, 'mage').deepestOpen).toBe(0);
    expect(end(end(EMPTY_PROFILE, 'mage').profile, 'mage', 'defeat').opened).toEqual(NOTHING);
  });

  it('take a win of version 0.1 for one at depth 0', () => {
    const stored = { ...EMPTY_PROFILE, totals: { 'wins:warrior': 1 } };
    expect(progressOf(stored, 'warrior')).toEqual({ deepestWon: 0, deepestOpen: 1, kitsOpen: 2 });
    expect(end(stored, 'warrior').opened).toEqual(NOTHING);
    expect(end(stored, 'warrior 1 1').opened.depth).toBe(2);
  });

  it.each(['mage 1 1', 'mage 0 2'])('earn nothing while shut, as in "%s"', (setup) => {
    expect(end(EMPTY_PROFILE, setup)).toEqual({ profile: EMPTY_PROFILE, opened: NOTHING });
    const left = { ...battle.start('seed', setup), score: 500, moves: 9 };
    expect(earningsOfLeaving(EMPTY_PROFILE, left, { ranked: true }, TODAY)).toEqual(EMPTY_PROFILE);
    expect(isRanked(EMPTY_PROFILE, left, { ranked: true })).toBe(false);
  });
});

describe('what has been met', () => {
  it('is what a run has held, been offered, fought, begun and come upon', () => {
    const start = battle.start('seed', 'mage');
    const { run, room } = start.state;
    const offers = [{ prize: { type: 'relic', id: 'offered' } }, { choice: 'rest', prize: null }];
    const hero = { ...run.hero, windows: [{ combo: 'begun' }] };
    const state = { run: { ...run, hero, events: ['visited'] }, room: { ...room, offers } };
    const profile = earn(EMPTY_PROFILE, { ...start, state });

    const met = [
      ['ability', hero.hand[0].id],
      ['relic', hero.relics[0]],
      ['relic', 'offered'],
      ['enemy', room.enemies[0].kind],
      ['combo', 'begun'],
      ['event', 'visited'],
    ];
    expect(met.filter(([kind, id]) => !hasMet(profile, kind, id))).toEqual([]);
    expect(met.filter(([kind, id]) => hasMet(EMPTY_PROFILE, kind, id))).toEqual([]);
    expect(hasMet(profile, 'ability', 'offered')).toBe(false);
  });

  it('includes the combos that version 0.1 counted', () => {
    const stored = { ...EMPTY_PROFILE, totals: { 'combo:ambush': 2 } };
    expect(hasMet(stored, 'combo', 'ambush')).toBe(true);
  });
});
