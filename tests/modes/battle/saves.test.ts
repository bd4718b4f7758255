import { beforeEach, describe, expect, it } from 'vitest';
import { playCommand } from '../../../src/engine/play';
import { BATTLE_BOTS, playRun } from '../../../src/modes/battle/bot';
import { CONTENT } from '../../../src/modes/battle/content';
import { lawsOf } from '../../../src/modes/battle/rules/listeners';
import { battle } from '../../../src/modes/battle/rules/mode';
import { LUCKS, PHASES } from '../../../src/modes/battle/rules/state';
import { checkSave } from '../../../src/platform/storage/format';
import { newSave } from '../../../src/platform/storage/saved-game';
import { freshBrowser, openTab, RANKED, resume, send } from '../../platform/storage/tabs';
import { atGamble, GAMBLES } from './gambles';

beforeEach(freshBrowser);

const asStored = (game) => JSON.parse(JSON.stringify(newSave('id', game, RANKED)));

/** Every position of careless runs, each with its next command, until all phases have come up. */
function stepsThroughEveryRoom() {
  const steps = [];
  const unseen = new Set(PHASES.filter((phase) => phase !== 'victory'));
  for (let seed = 0; unseen.size > 0 && seed < 100; seed++) {
    const setup = CONTENT.classes[seed % CONTENT.classes.length].id;
    let game = battle.start(`${seed}`, setup);
    for (const command of playRun(BATTLE_BOTS.follower, setup, `${seed}`, 300).commands) {
      const next = playCommand(battle, game, command).game;
      steps.push({ game, command, next });
      unseen.delete(next.state.run.phase);
      game = next;
    }
  }
  return steps;
}

const steps = stepsThroughEveryRoom();
const stepIn = (phase) => steps.find(({ game }) => game.state.run.phase === phase);

it('reads back every position and command of real runs as it was', async () => {
  for (const { game, command, next } of steps) {
    const save = asStored(next.outcome ? next : game);
    save.pending = JSON.parse(JSON.stringify(command));
    expect(await checkSave(save, 'battle')).toEqual({ type: 'valid', value: save });
  }
});

it.each(PHASES.filter((phase) => phase !== 'victory' && phase !== 'defeat'))(
  'rerolls nothing on a reload while %s',
  async (phase) => {
    const { game, command, next } = stepIn(phase);
    const tab = await openTab();
    await resume(tab.store, 'battle');
    tab.store.begin('battle', game, RANKED);
    tab.close();

    const journal = await resume((await openTab()).store, 'battle');
    expect(journal.game).toEqual(game);
    await send(journal, command);
    expect(journal.game).toEqual(next);
  },
);

it.each(GAMBLES.flatMap(({ id }) => LUCKS.map((luck) => [id, luck] as const)))(
  'keeps %s %s through a reload before, during and after the choice',
  async (id, luck) => {
    const { game, take } = atGamble(id, luck);
    let tab = await openTab();
    async function reload() {
      await tab.store.flush();
      tab.kill();
      tab = await openTab();
      return resume(tab.store, 'battle');
    }
    await resume(tab.store, 'battle');
    tab.store.begin('battle', game, RANKED);

    // A command that was cut short is finished as its save is opened.
    (await reload()).accept(take);
    const { game: after } = await reload();
    expect(after.state.room.decision.luck).toBe(luck);
    expect(after).toEqual(playCommand(battle, game, take).game);
    expect((await reload()).game).toEqual(after);
  },
);

it('offers the same first relics after a reload, before the winning blow or after it', async () => {
  const { game, command, next } = steps.find((step) => step.next.state.room.offers.length > 0);
  const tab = await openTab();
  await resume(tab.store, 'battle');
  tab.store.begin('battle', game, RANKED);
  tab.close();

  const second = await openTab();
  await send(await resume(second.store, 'battle'), command);
  second.close();

  const { offers } = (await resume((await openTab()).store, 'battle')).game.state.room;
  expect(offers.map(({ prize }) => prize.type)).toEqual(['relic', 'relic', 'relic']);
  expect(offers).toEqual(next.state.room.offers);
});

it('keeps the laws of the board, whatever relics have made of them', async () => {
  const start = battle.start('seed', 'mage');
  const hero = { ...start.state.run.hero, relics: CONTENT.relics.map(({ id }) => id) };
  const state = { ...start.state, run: { ...start.state.run, hero } };
  const game = { ...start, state, laws: lawsOf(CONTENT, state) };
  expect(game.laws).not.toEqual(start.laws);
  expect((await checkSave(asStored(game))).value.game).toEqual(game);
});

describe('a run that has been altered', () => {
  async function readAltered(phase, alter) {
    const save = asStored(stepIn(phase).game);
    alter(save.game.state, save.game);
    return (await checkSave(save, 'battle')).type;
  }

  it.each([
    ['no path', 'fighting', ({ map }) => (map.path = [])],
    ['no floors', 'fighting', ({ map }) => (map.floors = [])],
    ['a path off the map', 'choosingRoute', ({ map }) => map.path.push(9, 9)],
    ['a way to no lane', 'fighting', ({ map }) => map.floors[1][0].next.push(9)],
    ['a dead end', 'fighting', ({ map }) => (map.floors[1][0].next = [])],
    ['a fight with no encounter', 'fighting', ({ map }) => (map.floors[0][0].encounter = null)],
    ['no floor to go on to', 'choosingRoute', ({ map }) => (map.floors.length = map.path.length)],
    ['a phase of another room', 'camping', ({ run }) => (run.phase = 'fighting')],
    [
      'an empty offer',
      'shopping',
      ({ room }) => room.offers.push({ choice: null, prize: null, gold: 0 }),
    ],
    ['a fight with no enemy', 'fighting', ({ room }) => (room.enemies = [])],
    ['a target that is not there', 'fighting', ({ room }) => (room.target = 3)],
    ['an actor that is not there', 'fighting', ({ room }) => (room.fight.actor = 3)],
    ['a turn that is not at rest', 'fighting', ({ room }) => (room.fight.state = 'enemyTurn')],
    ['a board of one colour', 'fighting', (_, { laws }) => (laws.colours = [0, 0, 0, 0, 0])],
  ])('is damaged with %s', async (_, phase, alter) => {
    expect(await readAltered(phase, alter)).toBe('damaged');
  });

  it.each([
    ['an unknown event', 'deciding', ({ room }) => (room.id = 'fair')],
    ['an unknown choice', 'camping', ({ room }) => (room.offers[0].choice = 'dance')],
    ['an unknown encounter', 'fighting', ({ map }) => (map.floors[0][0].encounter = 'moat')],
    ['a deeper depth', 'fighting', ({ run }) => (run.depth = CONTENT.depths.length + 1)],
    ['a fourth kit', 'fighting', ({ run }) => (run.kit = 3)],
    ['later rules', 'fighting', (_, game) => game.rules++],
  ])('is a later release’s with %s', async (_, phase, alter) => {
    expect(await readAltered(phase, alter)).toBe('newer');
  });
});
