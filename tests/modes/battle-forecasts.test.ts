/** Holds all that the screen foretells against what real commands then do to the state. */
import { describe, expect, it } from 'vitest';
import { BATTLE_BOTS, CLASS_IDS, playRun } from '../../src/bot/battle';
import { CONTENT } from '../../src/content/battle';
import { intentText } from '../../src/content/text/entries';
import { battle } from '../../src/modes/battle';
import { intentsOf, openCombos, previewCast, threatsTo } from '../../src/modes/battle-view';
import { windowOf } from '../../src/rules/combat/combos';
import { POOLS } from '../../src/rules/combat/definitions';
import type { Range } from '../../src/rules/combat/preview';
import { legalCasts } from '../../src/rules/combat/refusal';
import { entry } from '../../src/rules/combat/rulebook';
import { combatantOf, HERO, isAlive, isDecided } from '../../src/rules/combat/state';
import type { BattleGame, BattleState } from '../../src/rules/combat/state';
import { stacksOf } from '../../src/rules/combat/statuses';
import type { Command } from '../../src/rules/commands';
import { eventsOfType } from '../../src/rules/events';
import { parseMove } from '../../src/rules/notation';
import { playCommand } from '../../src/rules/play';
import { seedStreams } from '../../src/rules/random';
import type { Step } from '../../src/rules/step';
import { castSigns, intentSigns } from '../../src/ui/battle/parts/signs';
import { abilityInWords } from '../../src/ui/battle/speech';
import { BOARD } from '../rules/combat/arena';

const RUNS = { planner: 3, greedy: 6, random: 3 } as const;

/** Every command of a fight in some bots' runs, with the game that it was played on. */
function turnsOf(classId: string): { game: BattleGame; command: Command }[] {
  return Object.entries(RUNS).flatMap(([bot, runs]) =>
    Array.from({ length: runs }, (_, index) => `${bot} ${index}`).flatMap((seed) => {
      let next = battle.start(seed, classId);
      return playRun(BATTLE_BOTS[bot], classId, seed, 1000).commands.flatMap((command) => {
        const game = next;
        next = playCommand(battle, game, command).game;
        return game.state.run.phase === 'fighting' ? [{ game, command }] : [];
      });
    }),
  );
}

/** The steps of a real command, short of the rest that follows a fight. */
function stepsOf(game: BattleGame, command: Command): Step<BattleState>[] {
  const steps: Step<BattleState>[] = [];
  playCommand(battle, game, command, (step) => steps.push(step));
  return steps.filter((step) => step.game.state.run.phase === 'fighting');
}

const everyone = ({ hero, enemies }: BattleState) => [hero, ...enemies];
const stateAfter = (game: BattleGame, command: Command) =>
  stepsOf(game, command).at(-1)!.game.state;

/** Counts the cases met, so that a test cannot pass for want of them. */
function tally() {
  const seen = new Set<string>();
  return {
    note: (cases: Record<string, unknown>) =>
      Object.entries(cases).forEach(([name, isMet]) => isMet && seen.add(name)),
    expectAll: (...names: string[]) => expect([...seen]).toEqual(expect.arrayContaining(names)),
  };
}

function expectWithin(value: number, { least, most }: Range, limit = Infinity): void {
  expect(value).toBeGreaterThanOrEqual(Math.min(least, limit));
  expect(value).toBeLessThanOrEqual(Math.min(most, limit));
}

const NONE = { least: 0, most: 0 };
const UNHIT = { damage: NONE, blocked: NONE, falls: 'no' };

/** A swap's steps, split where the board comes to rest and the enemies' round begins. */
function roundOf(game: BattleGame, command: Command) {
  const steps = stepsOf(game, command);
  const start = steps.findLastIndex(({ events }) => eventsOfType(events, 'refilled').length > 0);
  const rested = steps[start].game;
  const condition = ({ hero, enemies, fuses }: BattleState) =>
    JSON.stringify([hero.health, hero.block, enemies, fuses]);
  const isQuiet = condition(rested.state) === condition(game.state);
  return { rested, isQuiet, steps: steps.slice(start + 1) };
}

/** How far each one's health sinks. A heal later in the same step hides a hit from the state. */
function lossesIn(start: BattleState, steps: readonly Step<BattleState>[]): number[] {
  return everyone(start).map(({ id, health }) => {
    const levels = steps.map(({ game, events }) =>
      eventsOfType(events, 'healed').reduce(
        (level, { who, amount }) => (who.id === id && id !== HERO ? level - amount : level),
        combatantOf(game.state, id).health,
      ),
    );
    return health - Math.min(health, ...levels);
  });
}

const QUIET_STREAMS = battle.start('arena', 'mage').streams;
const FULL_POOLS = { ember: CONTENT.poolSize, spark: CONTENT.poolSize, tide: CONTENT.poolSize };

const withState = (game: BattleGame, changes: Partial<BattleState>): BattleGame => ({
  ...game,
  state: { ...game.state, ...changes },
});

/** A real swap that hurts no one, with the luck that advice may assume: health and mana enough. */
function passTurn(game: BattleGame, luck: string): BattleGame {
  const streams = { ...QUIET_STREAMS, battle: seedStreams(luck).battle };
  const hero = { ...game.state.hero, health: 999 };
  const laid = withState({ ...game, board: BOARD, streams }, { hero, locks: [], fuses: [] });
  const next = playCommand(battle, laid, { type: 'swap', move: parseMove('c1-d1') }).game;
  return withState(next, { hero: { ...next.state.hero, mana: FULL_POOLS } });
}

/** Whether real commands can finish an open combo. */
function canBeFinished(start: BattleGame, owner: number, id: string): boolean {
  const windowIn = ({ state }: BattleGame) => windowOf(combatantOf(state, owner), id);
  function search(game: BattleGame, luck: string): boolean {
    const { state, step, began } = windowIn(game);
    if (began !== windowIn(start).began) return false;
    if (state !== 'open' || isDecided(game.state)) return state === 'completed';
    const { ability } = entry(CONTENT.combos, id).steps[step];
    const spared = withState(game, { hero: { ...game.state.hero, health: 999 } });
    const casts = legalCasts(CONTENT, game.state).filter(
      (command) => game === start || command.ability === ability,
    );
    return (
      casts.some((command) => {
        const next = battle.act!(spared, command).game;
        return search({ ...next, trigger: null }, luck);
      }) || search(passTurn(game, luck), luck)
    );
  }
  return ['a', 'b', 'c', 'd'].some((luck) => search(start, luck));
}

describe.each(CLASS_IDS)('in runs as the %s', (classId) => {
  const turns = turnsOf(classId);
  const swaps = turns.filter(({ command }) => command.type === 'swap');
  const casts = turns.flatMap(({ game }) =>
    legalCasts(CONTENT, game.state).map((command) => ({
      game,
      command,
      preview: previewCast(game, command.ability, command.target),
    })),
  );

  it('every cast that could be made does what its preview and its card say', () => {
    const { note, expectAll } = tally();
    for (const { game, command, preview } of casts) {
      const before = game.state;
      const steps = stepsOf(game, command);
      const after = steps.at(-1)!.game.state;
      const events = steps.flatMap((step) => step.events);
      const clears = eventsOfType(events, 'cleared');
      const isExact = clears.length <= 1;
      expect(preview.refills).toBe(clears.length > 0);

      for (const { id, health, block } of before.enemies.filter(isAlive)) {
        const { damage, blocked, falls } = preview.hits.find(({ who }) => who.id === id) ?? UNHIT;
        const now = combatantOf(after, id);
        expectWithin(health - now.health, isExact ? damage : { ...damage, most: health }, health);
        if (isExact && isAlive(now)) expectWithin(block - now.block, blocked);
        if (falls === 'yes' || (falls === 'no' && isExact))
          expect(isAlive(now)).toBe(falls === 'no');
        note({
          blocked: blocked.least > 0,
          kill: falls === 'yes',
          dice: damage.least < damage.most,
        });
      }
      const purples = clears.at(0)?.byColour[6];
      note({ 'purple strike': isExact && purples, 'longer cascade': !isExact });
      for (const { id } of preview.finishes)
        expect(windowOf(after.hero, id).state).toBe('completed');
      expect(after.hero.combosCompleted - before.hero.combosCompleted).toBe(
        preview.finishes.length,
      );
      for (const { id } of preview.opens) expect(windowOf(after.hero, id).began).toBe(before.turn);
      for (const { id } of preview.advances) {
        expect(windowOf(after.hero, id).step).toBe(windowOf(before.hero, id).step + 1);
      }

      for (const pool of POOLS) {
        const paid = pool === preview.ability.pool ? preview.ability.cost : 0;
        const least = preview.mana.find((gain) => gain.pool === pool)?.amount ?? 0;
        const gained = after.hero.mana[pool] - before.hero.mana[pool] + paid;
        expectWithin(gained, { least, most: isExact ? least : Infinity });
      }
      if (!isExact || !isAlive(after.hero)) continue;

      const own = preview.hits.find(({ who }) => who.id === HERO) ?? UNHIT;
      expectWithin(after.hero.health - before.hero.health + own.damage.least, preview.healing);
      expect(after.hero.block - before.hero.block).toBe(preview.block - own.blocked.least);
      note({ thorns: own !== UNHIT });
      for (const now of everyone(after).filter(isAlive)) {
        for (const { id } of CONTENT.statuses) {
          if (id === 'stun' && preview.breaks.some(({ isSure }) => !isSure)) continue;
          const told = preview.statuses.find(
            ({ status, on }) => status === id && on.some((who) => who.id === now.id),
          );
          const gained = stacksOf(now, id) - stacksOf(combatantOf(before, now.id), id);
          expect(gained).toBe(told?.amount ?? 0);
        }
      }

      const spent = (field: 'health' | 'block') =>
        before.enemies.reduce((sum, each, at) => sum + each[field] - after.enemies[at][field], 0);
      const noneFell = preview.hits.every(({ falls }) => falls === 'no');
      if (noneFell && preview.damage.least === preview.damage.most && spent('health') > 0) {
        const [{ value, blocked = '0' }] = castSigns(preview);
        expect([parseInt(`${value}`), Number(blocked)]).toEqual([spent('health'), spent('block')]);
        expect(abilityInWords(preview)).toContain(` ${spent('health')} damage`);
      }
    }
    expectAll('blocked', 'kill', 'dice', 'purple strike', 'longer cascade', 'thorns');
  });

  it('nothing shown depends on the refills or the dice to come', () => {
    for (const { game, command, preview } of casts) {
      if (!preview.refills && preview.damage.least === preview.damage.most) continue;
      const other = { ...game, streams: seedStreams('other') };
      expect(previewCast(other, command.ability, command.target)).toEqual(preview);
      expect([intentsOf(other), threatsTo(other)]).toEqual([intentsOf(game), threatsTo(game)]);
    }
  });

  it('every enemy does what it showed before a quiet swap, or after any other', () => {
    const { note, expectAll } = tally();
    for (const { game, command } of swaps) {
      const { rested, isQuiet, steps } = roundOf(game, command);
      if (isDecided(rested.state)) continue;
      for (const intent of intentsOf(isQuiet ? game : rested)) {
        const at = steps.findIndex(({ events }) =>
          eventsOfType(events, 'enemyActed').some(({ who }) => who.id === intent.enemy),
        );
        const last = steps.at(-1)!.game.state;
        if (at < 0 && !isAlive(last.hero)) continue;
        expect(at < 0).toBe(intent.foiled !== null);
        if (intent.foiled === 'falls') expect(combatantOf(last, intent.enemy).health).toBe(0);
        note({ quiet: isQuiet, loud: !isQuiet, [`${intent.foiled}`]: true });
        if (at < 0) continue;

        const before = (steps[at - 1]?.game ?? rested).state;
        const after = steps[at].game.state;
        const lost = before.hero.health - after.hero.health;
        expect(eventsOfType(steps[at].events, 'enemyActed')[0].move).toBe(intent.move);
        expect(lost).toBe(Math.min(intent.damage, before.hero.health));
        if (isDecided(after)) continue;
        expect(before.hero.block - after.hero.block).toBe(intent.blocked);
        const locked = after.locks.filter((lock) => !before.locks.includes(lock));
        expect(locked.map(({ column }) => column)).toEqual(intent.columns);
        if (intent.blocked > 0) {
          expect(intentSigns(intent)[0]).toMatchObject({ value: `${lost}` });
          expect(intentText(intent)).toContain(`${lost} damage (${intent.blocked} more blocked)`);
        }
        note({ blocked: intent.blocked > 0, lock: locked.length > 0 });
      }
    }
    expectAll('quiet', 'loud', 'lock');
    if (classId === 'warrior') expectAll('blocked');
    if (classId === 'rogue') expectAll('falls');
  });

  it('the stripes are the health that goes before the next turn, also under a preview', () => {
    const { note, expectAll } = tally();
    const stripes = (threats: readonly { loss: number }[]) => threats.map(({ loss }) => loss);
    turns.forEach(({ game, command }, index) => {
      if (command.type !== 'swap') return;
      const { rested, isQuiet, steps } = roundOf(game, command);
      const shown = isQuiet ? game : rested;
      expect(stripes(threatsTo(shown))).toEqual(lossesIn(shown.state, steps));
      const causes = steps.flatMap(({ events }) => eventsOfType(events, 'hit'));
      for (const { cause } of causes) note({ [cause.type]: isQuiet });

      const earlier = turns[index - 1];
      if (!isQuiet || !game.state.hasCast || earlier.command.type !== 'cast') return;
      const preview = previewCast(earlier.game, earlier.command.ability, earlier.command.target);
      const isRolled = [preview.damage, preview.healing].some(({ least, most }) => least < most);
      if (preview.refills || isRolled) return;
      const all = [...stepsOf(earlier.game, earlier.command), ...steps];
      expect(stripes(preview.threats)).toEqual(lossesIn(earlier.game.state, all));
      note({ preview: true });
    });
    expectAll('move', 'fuse', 'status', 'preview');
  });

  it('a combo is advised if real commands can finish it, and dimmed if none can', () => {
    const { note, expectAll } = tally();
    for (const { game } of turns) {
      for (const { owner, hint, targets, obstacle } of openCombos(game.state)) {
        // A boss that is about to fall may yet draw a move that shields it.
        if (obstacle === 'over' && entry(CONTENT.enemies, game.state.enemies[0].kind).drawsMoves)
          continue;
        expect(canBeFinished(game, owner.id, hint.comboId)).toBe(obstacle === null);
        note({ [`${obstacle}`]: true });
        if (owner.id !== HERO) continue;
        for (const command of legalCasts(CONTENT, game.state)) {
          if (command.ability !== hint.next.ability) continue;
          const { step } = windowOf(stateAfter(game, command).hero, hint.comboId);
          expect(step > hint.step).toBe(targets.some(({ id }) => id === command.target));
        }
      }
    }
    expectAll('null', 'time');
    if (classId === 'rogue') expectAll('target');
  });

  it('a card is tagged only for a combo that can be finished', () => {
    const { note, expectAll } = tally();
    for (const { game } of turns) {
      for (const { id: ability } of game.state.hero.hand) {
        const { refusal, opens, advances, finishes, misses } = previewCast(game, ability);
        for (const { id } of [...advances, ...finishes, ...misses]) {
          expect(canBeFinished(game, HERO, id)).toBe(true);
          note({ waiting: refusal });
        }
        if (refusal) continue;
        for (const { id } of opens) {
          const { game: next } = battle.act!(game, { type: 'cast', ability });
          const spared = withState(next, { hero: { ...next.state.hero, health: 999 } });
          expect(canBeFinished({ ...spared, trigger: null }, HERO, id)).toBe(true);
          note({ opener: true });
        }
        for (const { id, targets } of misses) {
          const after = stateAfter(game, { type: 'cast', ability, target: targets[0].id });
          expect(windowOf(after.hero, id).step).toBe(windowOf(game.state.hero, id).step + 1);
          note({ retarget: true });
        }
      }
    }
    expectAll('waiting', 'opener', 'retarget');
  });
});
