import { describe, expect, it } from 'vitest';
import { eventsOfType } from '../../../../src/engine/events';
import { damage, mana } from '../../../../src/modes/battle/content/effects';
import { cast } from '../../../../src/modes/battle/rules/cast';
import { hasOpenCombo, openWindows } from '../../../../src/modes/battle/rules/combos';
import { LOWEST_DICE } from '../../../../src/modes/battle/rules/dice';
import { openDraft } from '../../../../src/modes/battle/rules/draft';
import { hintsFor } from '../../../../src/modes/battle/rules/hints';
import { combosFor } from '../../../../src/modes/battle/rules/rulebook';
import { arena, combo, comboNews, foe } from './arena';

const MONK = { id: 0, kind: 'monk', twinNumber: null };

describe('target rules', () => {
  it.each([
    ['any on the first target', 'jab hook', 'jab@1 hook@1', 'completed'],
    ['any on another target', 'jab hook', 'jab@1 hook@3', 'completed'],
    ['any on oneself', 'jab brace', 'jab@1 brace', 'completed'],
    ['any with another ability', 'jab hook', 'jab@1 kick@1', 'open'],
    ['same, met', 'jab hook:same', 'jab@2 hook@2', 'completed'],
    ['same, missed', 'jab hook:same', 'jab@2 hook@1', 'open'],
    ['same, on oneself', 'jab brace:same', 'jab@2 brace', 'open'],
    ['different, met', 'jab hook:different', 'jab@2 hook@1', 'completed'],
    ['different, missed', 'jab hook:different', 'jab@2 hook@2', 'open'],
    ['different, on oneself', 'jab brace:different', 'jab@2 brace', 'open'],
    [
      'different from the last only',
      'jab hook:different jab:different',
      'jab@1 hook@2 jab@1',
      'completed',
    ],
    ['self, met', 'jab brace:self', 'jab@1 brace', 'completed'],
    ['self, missed', 'jab hook:self', 'jab@1 hook@1', 'open'],
    ['self as a first step, met', 'brace:self jab', 'brace', 'open'],
    ['self as a first step, missed', 'jab:self hook', 'jab@1', 'dormant'],
    ['same as a first step', 'jab:same hook', 'jab@1', 'dormant'],
    ['different as a first step', 'jab:different hook', 'jab@1', 'dormant'],
    ['same with no earlier target', 'brace:self jab:same', 'brace jab@1', 'open'],
    ['different with no earlier target', 'brace:self jab:different', 'brace jab@1', 'open'],
    ['same across a self cast', 'jab brace:self hook:same', 'jab@2 brace hook@2', 'completed'],
    ['same across a self cast, missed', 'jab brace:self hook:same', 'jab@2 brace hook@1', 'open'],
  ])('%s: %s, cast as %s, is left %s', (_, steps, casts, state) => {
    const fight = arena({ combos: [combo('test', steps)] });
    fight.casts(casts);
    expect(fight.window('test').state).toBe(state);
  });

  it('lets any living enemy be the same once the last target has fallen', () => {
    const enemies = [foe('frail', [[]], [], 5), foe('sturdy')];
    const fight = arena({ enemies, combos: [combo('test', 'jab hook:same')] });
    expect(comboNews(fight.casts('jab@1 hook@2'))).toEqual(['comboCompleted test']);
  });

  it('compares ability ids without regard to case', () => {
    const fight = arena({ combos: [combo('test', 'JAB Hook')] });
    expect(comboNews(fight.casts('jab hOOk'))).toEqual(['comboCompleted test']);
  });
});

describe('progress', () => {
  it('holds the combo, step, turns left, last target, every target and first turn', () => {
    const fight = arena({ combos: [combo('test', 'jab hook brace kick', [], 6)] });
    fight.pass();
    fight.casts('jab@3 hook@1 brace');
    expect(openWindows(fight.hero)).toEqual([
      {
        combo: 'test',
        state: 'open',
        step: 3,
        turnsLeft: 4,
        lastTarget: 1,
        targets: [3, 1],
        began: 2,
      },
    ]);
  });

  it('is neither advanced nor broken by another ability or the wrong target', () => {
    const fight = arena({ combos: [combo('test', 'jab hook:same', [], 4)] });
    fight.casts('jab@1');
    expect(comboNews(fight.casts('brace'))).toEqual([]);
    expect(comboNews(fight.casts('hook@2'))).toEqual([]);
    expect(fight.window('test')).toMatchObject({ step: 1, lastTarget: 1, targets: [1] });
    expect(comboNews(fight.casts('hook@1'))).toEqual(['comboCompleted test']);
  });

  it('takes no notice of a refused cast', () => {
    const fight = arena({ combos: [combo('test', 'jab kick')] });
    fight.setHero({ mana: { ember: 0, spark: 0, tide: 3 } });
    expect(() => fight.casts('jab kick')).toThrow('needsMana');
    expect(fight.window('test')).toMatchObject({ state: 'open', step: 1 });
  });

  it('counts one cast as one step of a combo that opens with the same ability twice', () => {
    const fight = arena({ combos: [combo('test', 'jab jab hook')] });
    expect(comboNews(fight.casts('jab'))).toEqual(['comboStarted test']);
    expect(fight.window('test').step).toBe(1);
    expect(comboNews(fight.casts('jab'))).toEqual(['comboProgressed test']);
    expect(fight.window('test')).toMatchObject({ step: 2, began: 1 });
  });

  it('does not reopen a combo with the cast that finished it, but does with the next', () => {
    const fight = arena({ combos: [combo('test', 'jab jab')] });
    expect(comboNews(fight.casts('jab jab'))).toEqual(['comboCompleted test']);
    expect(comboNews(fight.casts('jab@2'))).toEqual(['comboStarted test']);
    expect(fight.window('test')).toMatchObject({ step: 1, turnsLeft: 3, targets: [2], began: 3 });
  });

  it('keeps overlapping combos apart', () => {
    const fight = arena({ combos: [combo('short', 'jab hook'), combo('long', 'jab hook kick')] });
    expect(comboNews(fight.casts('jab'))).toEqual(['comboStarted short', 'comboStarted long']);
    expect(comboNews(fight.casts('hook'))).toEqual([
      'comboCompleted short',
      'comboProgressed long',
    ]);
    expect(comboNews(fight.casts('kick'))).toEqual(['comboCompleted long']);
  });

  it('finishes one combo before it opens another, whatever their order in the content', () => {
    const fight = arena({ combos: [combo('next', 'hook kick'), combo('first', 'jab hook')] });
    expect(comboNews(fight.casts('jab hook'))).toEqual([
      'comboCompleted first',
      'comboStarted next',
    ]);
  });

  it('is kept for each combatant', () => {
    const theirs = { ...combo('theirs', 'move-1 move-2:same'), classes: ['adept', 'novice'] };
    const enemies = [foe('adept', [[], []]), foe('novice', [[], []])];
    const fight = arena({ enemies, combos: [combo('ours', 'daze jab'), theirs] });
    fight.cast('daze', 2);
    fight.pass();
    const states = [fight.window('ours'), fight.window('theirs', 1), fight.window('theirs', 2)];
    expect(states.map(({ state }) => state)).toEqual(['open', 'open', 'dormant']);
    fight.pass();
    expect(fight.room.enemies.map((enemy) => enemy.combosCompleted)).toEqual([1, 0]);
    expect(fight.hero.combosCompleted).toBe(0);
  });

  it('ignores the combos of other classes', () => {
    const fight = arena({
      combos: [{ ...combo('other', 'jab hook'), classes: ['nun'] }, combo('own', 'kick jab')],
    });
    expect(comboNews(fight.casts('jab hook'))).toEqual([]);
    expect(combosFor(fight.mode.rules, 'monk').map(({ id }) => id)).toEqual(['own']);
  });
});

describe('a window of three', () => {
  const opened = () => {
    const fight = arena({ combos: [combo('test', 'jab hook')] });
    fight.cast('jab');
    return fight;
  };

  it('is still open two turns later', () => {
    const fight = opened();
    fight.pass();
    fight.pass();
    expect(fight.window('test').turnsLeft).toBe(1);
    expect(comboNews(fight.cast('hook'))).toEqual(['comboCompleted test']);
  });

  it('expires as the third turn after starts', () => {
    const fight = opened();
    const news = [fight.pass(), fight.pass(), fight.pass()].map(comboNews);
    expect(news).toEqual([[], [], ['comboFailed test']]);
    expect(comboNews(fight.cast('hook'))).toEqual([]);
  });

  it('is not refreshed by the opener', () => {
    const fight = opened();
    expect(comboNews(fight.casts('jab@2'))).toEqual([]);
    expect(fight.window('test')).toMatchObject({ turnsLeft: 2, lastTarget: 1, began: 1 });
  });

  it('is not refreshed by a step', () => {
    const fight = arena({ combos: [combo('test', 'jab hook kick')] });
    fight.casts('jab hook');
    expect(fight.window('test').turnsLeft).toBe(2);
  });
});

describe('events', () => {
  const about = { owner: MONK, comboId: 'test', comboName: 'The test' };
  const bonuses = [mana(1, 'spent')];
  const threeSteps = () => arena({ combos: [combo('test', 'jab hook kick', bonuses)] });

  it('name the combatant and the combo as it starts, progresses and completes', () => {
    const fight = threeSteps();
    expect(fight.casts('jab')).toContainEqual({
      type: 'comboStarted',
      total: 3,
      turnsLeft: 3,
      ...about,
    });
    expect(fight.casts('hook')).toContainEqual({
      type: 'comboProgressed',
      step: 2,
      total: 3,
      ...about,
    });
    expect(fight.casts('kick')).toContainEqual({ type: 'comboCompleted', bonuses, ...about });
  });

  it('give expiry as the reason for a failure', () => {
    const fight = threeSteps();
    fight.casts('jab brace brace');
    expect(fight.pass()).toContainEqual({ type: 'comboFailed', reason: 'expired', ...about });
  });

  it('come back from the cast, with the combos that it completed', () => {
    const fight = threeSteps();
    fight.casts('jab hook');
    fight.pass();
    const draft = openDraft(fight.mode.rules, fight.game, LOWEST_DICE);
    const { events, completed } = cast(draft, { type: 'cast', ability: 'kick' });
    expect(completed).toEqual(['test']);
    expect(comboNews(events)).toEqual(['comboCompleted test']);
  });
});

describe('a reset', () => {
  it('fails every open combo for that reason, and keeps the count', () => {
    const enemies = [foe('witch', [[], [], [{ type: 'dispel' }]])];
    const combos = [combo('done', 'jab hook'), combo('one', 'kick jab'), combo('two', 'kick hook')];
    const fight = arena({ enemies, combos });
    fight.casts('jab hook kick');
    expect(hasOpenCombo(fight.hero)).toBe(true);
    expect(eventsOfType(fight.pass(), 'comboFailed')).toMatchObject([
      { comboId: 'one', reason: 'reset' },
      { comboId: 'two', reason: 'reset' },
    ]);
    expect(hasOpenCombo(fight.hero)).toBe(false);
    expect(fight.hero.combosCompleted).toBe(1);
  });

  it('comes to an enemy that falls in mid-combo', () => {
    const theirs = { ...combo('theirs', 'move-1 move-2'), classes: ['adept'] };
    const enemies = [foe('adept', [[damage(1)], []], [], 5), foe('other')];
    const fight = arena({ enemies, combos: [theirs] });
    fight.pass();
    expect(comboNews(fight.cast('jab', 1))).toEqual(['comboFailed theirs']);
  });
});

it('starts a new fight with no progress and no count', () => {
  const enemies = [foe('frail', [[]], [], 12)];
  const fight = arena({
    enemies,
    combos: [combo('done', 'jab hook'), combo('left', 'hook kick')],
  });
  fight.casts('jab hook');
  fight.play({ type: 'leave' });
  fight.play({ type: 'travel', lane: 0 });
  expect(fight.hero).toMatchObject({ windows: [], combosCompleted: 0 });
});

describe('hints', () => {
  it('give the name, step, bar, next ability with its rule, and turns left', () => {
    const fight = arena({ combos: [combo('test', 'jab hook KICK:same', [], 4)] });
    fight.casts('jab hook@2');
    expect(hintsFor(fight.mode.rules, fight.hero)).toEqual([
      {
        comboId: 'test',
        name: 'The test',
        step: 2,
        total: 3,
        percent: 66,
        bar: '[######----] 66%',
        next: { ability: 'KICK', name: 'KICK', rule: 'same', isFeat: false },
        lastTarget: 2,
        turnsLeft: 3,
      },
    ]);
  });

  it('cover each open combo and no other', () => {
    const combos = [combo('a', 'jab hook'), combo('b', 'kick hook'), combo('c', 'jab hook kick')];
    const fight = arena({ combos });
    expect(hintsFor(fight.mode.rules, fight.hero)).toEqual([]);
    fight.cast('jab');
    expect(hintsFor(fight.mode.rules, fight.hero)).toMatchObject([
      { comboId: 'a', percent: 50 },
      { comboId: 'c', percent: 33 },
    ]);
  });
});
