import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../../src/modes/battle/content';
import { hasMet, isOpen, progressOf, SECOND_KIT_ROOM } from '../../../src/modes/battle/progress';
import { battle } from '../../../src/modes/battle/rules/mode';
import { printSetup } from '../../../src/modes/battle/rules/setup';
import { creditPastRuns, nearestGoal, openedBy } from '../../../src/modes/battle/unlocks';
import { earningsOf, earningsOfLeaving, isRanked } from '../../../src/platform/profile/earnings';
import { mergeProfiles } from '../../../src/platform/profile/merge';
import { addProfiles, EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import { freshBrowser, openTab, plant } from '../../platform/storage/tabs';
import { wonDownTo } from './ui/rooms';

const DEEPEST = 10;
const LAST_ROOM = CONTENT.acts.flatMap(({ floors }) => floors).length;
const TODAY = '2026-03-14';

function earn(profile, game, events = []) {
  const played = { game, events, ranked: true, ends: game.outcome !== null, isRepeat: false };
  return addProfiles(profile, earningsOf(profile, played, TODAY));
}

/** Plays a run's first move and its last, and gives the profile and what its ending says it opened. */
function end(before, setup, { room = LAST_ROOM, outcome = 'victory', seed = 'seed' } = {}) {
  const start = battle.start(seed, setup);
  const run = { ...start.state.run, phase: outcome };
  const map = { ...start.state.map, path: Array(room).fill(0) };
  const game = { ...start, score: 500, moves: 9, outcome, state: { ...start.state, run, map } };
  const ended = { type: 'runEnded', classId: run.hero.kind, depth: run.depth, outcome };
  const profile = earn(earn(before, start), game, [{ type: 'swapped' }, ended]);
  return { game, profile, opened: openedBy(profile, game).map(printSetup) };
}

const lose = (before, setup, room, seed?) => end(before, setup, { room, outcome: 'defeat', seed });

describe('depths and kits', () => {
  it('are as many as the content has', () => {
    expect(CONTENT.depths).toHaveLength(DEEPEST);
    for (const { kits } of CONTENT.classes) expect(kits).toHaveLength(3);
    expect(CONTENT.acts.slice(0, 2).flatMap(({ floors }) => floors)).toHaveLength(
      SECOND_KIT_ROOM - 1,
    );
  });

  it('open with a first win, for that class only', () => {
    const { profile, opened } = end(EMPTY_PROFILE, 'mage');
    expect(opened).toEqual(['mage 1 1', 'mage 0 2', 'mage 0 3']);
    expect(progressOf(profile, 'mage')).toEqual({ deepestWon: 0, deepestOpen: 1, kitsOpen: 3 });
    expect(progressOf(profile, 'rogue')).toEqual({ deepestWon: null, deepestOpen: 0, kitsOpen: 1 });
  });

  it('open one by one down to the deepest, and a second win at a depth opens nothing', () => {
    let { profile } = end(EMPTY_PROFILE, 'mage');
    for (let depth = 1; depth <= DEEPEST; depth++) {
      expect(isOpen(profile, { classId: 'mage', depth: depth + 1, kit: 0 })).toBe(false);
      const first = end(profile, `mage ${depth} 2`);
      expect(first.opened).toEqual(depth < DEEPEST ? [`mage ${depth + 1} 1`] : []);
      expect(end(first.profile, `mage ${depth} 1`).opened).toEqual([]);
      profile = first.profile;
    }
    const shallow = end(profile, 'mage');
    expect(shallow.opened).toEqual([]);
    expect(progressOf(shallow.profile, 'mage')).toMatchObject({
      deepestWon: DEEPEST,
      deepestOpen: DEEPEST,
    });
    expect(profile.unlocked).toMatchObject({ depthOne: TODAY, depthFive: TODAY, depthTen: TODAY });
  });

  it('take a win of version 0.1 for one at depth 0', () => {
    const stored = { ...EMPTY_PROFILE, totals: { 'wins:warrior': 1 } };
    expect(progressOf(stored, 'warrior')).toEqual({ deepestWon: 0, deepestOpen: 1, kitsOpen: 3 });
    expect(end(stored, 'warrior').opened).toEqual([]);
    expect(end(stored, 'warrior 1 1').opened).toEqual(['warrior 2 1']);
  });

  it.each(['mage 1 1', 'mage 0 2', 'mage 0 3'])('earn nothing while shut, as in "%s"', (setup) => {
    const { profile, opened } = end(EMPTY_PROFILE, setup);
    expect([profile, opened]).toEqual([EMPTY_PROFILE, []]);
    const left = { ...battle.start('seed', setup), score: 500, moves: 9 };
    expect(earningsOfLeaving(EMPTY_PROFILE, left, { ranked: true }, TODAY)).toEqual(EMPTY_PROFILE);
    expect(isRanked(EMPTY_PROFILE, left, { ranked: true })).toBe(false);
  });
});

describe('reaching act 3', () => {
  const reached = lose(EMPTY_PROFILE, 'mage', SECOND_KIT_ROOM);

  it('opens the second kit and nothing else, which a room less does not', () => {
    expect(reached.opened).toEqual(['mage 0 2']);
    expect(progressOf(reached.profile, 'mage')).toMatchObject({ deepestOpen: 0, kitsOpen: 2 });
    const { profile } = lose(EMPTY_PROFILE, 'mage', SECOND_KIT_ROOM - 1);
    expect(progressOf(profile, 'mage').kitsOpen).toBe(1);
  });

  it('counts at once, so a run that is then given up keeps it', () => {
    const { game } = reached;
    const run = { ...game.state.run, phase: 'fighting' };
    const underWay = { ...game, outcome: null, state: { ...game.state, run } };
    expect(progressOf(earn(EMPTY_PROFILE, underWay), 'mage').kitsOpen).toBe(2);
  });

  it.each(['seed', 'another'])('is not claimed again by a later run from "%s"', (seed) => {
    expect(lose(reached.profile, 'mage', LAST_ROOM, seed).opened).toEqual([]);
    expect(end(reached.profile, 'mage', { seed }).opened).toEqual(['mage 1 1', 'mage 0 3']);
  });

  it('comes with a merged backup, and each ending still tells only of its own run', () => {
    const short = lose(EMPTY_PROFILE, 'mage', 3);
    const won = end(EMPTY_PROFILE, 'mage', { seed: 'another' });
    expect(progressOf(mergeProfiles(short.profile, reached.profile), 'mage').kitsOpen).toBe(2);

    const merged = [short, reached, won].map(({ profile }) => profile).reduce(mergeProfiles);
    for (const { game, opened } of [short, reached, won])
      expect(openedBy(merged, game).map(printSetup)).toEqual(opened);
  });

  it.each([
    ['lost', 'warrior', 2],
    ['won', 'mage', 3],
  ])('counts in a run that version 0.2 recorded as %s', async (name, classId, kitsOpen) => {
    freshBrowser();
    const file = `../../platform/storage/samples/format-1/0.2-battle-${name}/records.json`;
    const records = JSON.parse(readFileSync(new URL(file, import.meta.url)));
    for (const [key, record] of Object.entries(records)) await plant(key, record);
    const { store } = await openTab();
    await creditPastRuns(store);
    expect(progressOf(store.getSnapshot().profile, classId).kitsOpen).toBe(kitsOpen);
    expect(progressOf(store.getSnapshot().profile, 'rogue').kitsOpen).toBe(1);
  });
});

describe('the nearest goal', () => {
  it('is the second kit, then a win, then each depth, with the best room so far', () => {
    let { profile } = lose(lose(EMPTY_PROFILE, 'mage', 7).profile, 'mage', 2);
    expect(nearestGoal(profile, 'mage')).toMatchObject({ kit: 1, room: SECOND_KIT_ROOM, best: 7 });
    ({ profile } = lose(profile, 'mage', 12));
    expect(nearestGoal(profile, 'mage')).toMatchObject({ kit: 2, room: LAST_ROOM, best: 12 });
    ({ profile } = lose(end(profile, 'mage').profile, 'mage 1 1', 4));
    expect(nearestGoal(profile, 'mage')).toMatchObject({ kit: null, depth: 1, best: 4 });
  });

  it('is another class’s once this one has opened everything', () => {
    const { profile } = lose(wonDownTo(DEEPEST - 1), 'rogue', 5);
    expect(nearestGoal(profile, 'mage')).toMatchObject({ classId: 'rogue', best: 5 });
  });
});

describe('what has been met', () => {
  it('is what a run has held, been offered, fought, begun and come upon', () => {
    const start = battle.start('seed', 'mage');
    const { run, map, room } = start.state;
    const offers = [{ prize: { type: 'relic', id: 'offered' } }, { choice: 'rest', prize: null }];
    const hero = { ...run.hero, windows: [{ combo: 'begun' }] };
    const state = { run: { ...run, hero, events: ['visited'] }, map, room: { ...room, offers } };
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
