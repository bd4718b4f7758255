import { screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { parseBoard, parseCell } from '../../../../src/engine/notation';
import { previewCast } from '../../../../src/modes/battle/view';
import { THREE } from '../../../support/positions';
import { cell, grid, lastSpoken } from '../../../support/screen';
import { BOARD } from '../rules/arena';
import { after, EMPTY_POOLS, fightAt, handOf, withEnemies, withHero } from './positions';
import { button, renderRun, settle } from './render-run';

const GAME = withHero(
  {
    ...withEnemies(fightAt('frozen-quarry'), { health: 900, maxHealth: 900 }),
    board: parseBoard(THREE),
  },
  { hand: handOf('wind-gust', 'transmute', 'shatter', 'earthshaker', 'caltrops') },
);

const preview = () => screen.queryByRole('region', { name: 'Cast preview' });
const tap = (user, target) => user.pointer({ keys: '[TouchA]', target });
const castAt = (ability, name, game = GAME) =>
  after(game, { type: 'cast', ability, aim: parseCell(name) });

it('previews on a first tap, moves on a tap elsewhere, and casts on a second', async () => {
  const { user, session } = renderRun(GAME);
  await tap(user, button('Wind Gust'));
  expect(preview()).toHaveTextContent('Choose a row on the board for Wind Gust.');
  expect(screen.queryByRole('button', { name: 'Cast' })).toBeNull();

  await tap(user, cell('c7'));
  expect(preview()).toHaveTextContent('Wind Gust at row 7:');
  await tap(user, cell('c4'));
  const { damage } = previewCast(GAME, 'wind-gust', undefined, parseCell('c4'));
  expect(preview()).toHaveTextContent(new RegExp(`at row 4: .*${damage.least} damage`));
  expect(session.game).toBe(GAME);

  await tap(user, cell('f4'));
  await settle();
  expect(session.game).toEqual(castAt('wind-gust', 'f4'));
  expect(preview()).toBeNull();
});

it('casts at the previewed aim by the Cast button, on a target chosen meanwhile', async () => {
  const { user, session } = renderRun(GAME);
  await tap(user, button('Shatter'));
  await tap(user, cell('e5'));
  await tap(user, button('Rime Wisp'));
  expect(preview()).toHaveTextContent(/Shatter at e5: .*to Rime Wisp/);
  await tap(user, button('Cast'));
  await settle();
  expect(session.game).toEqual(castAt('shatter', 'e5', after(GAME, { type: 'target', target: 2 })));
});

it('previews under the mouse, so that one click casts', async () => {
  const { user, session } = renderRun(GAME);
  await user.click(button('Earthshaker'));
  await user.hover(cell('b2'));
  expect(preview()).toHaveTextContent('Earthshaker at column b:');
  await user.click(cell('g2'));
  await settle();
  expect(session.game).toEqual(castAt('earthshaker', 'g2'));
});

it('speaks each aim that the arrows reach, and casts on Enter', async () => {
  const { user, session } = renderRun(GAME);
  await user.keyboard('5');
  expect(lastSpoken()).toMatch(/Choose a square on the board for Caltrops\. The arrows aim/);
  expect(cell('a8')).toHaveFocus();
  await user.keyboard('{ArrowDown}{ArrowRight}');
  expect(lastSpoken()).toMatch(/^Caltrops at the square around b7: .*Blasts 9 gems\./);
  await user.keyboard('{Enter}');
  await settle();
  expect(session.game).toEqual(castAt('caltrops', 'b7'));
});

it('previews a cell that a screen reader focuses and presses in one act', async () => {
  const { user, session } = renderRun(GAME);
  await user.keyboard('2');
  cell('b8').focus();
  cell('b8').click();
  await settle();
  expect(lastSpoken()).toMatch(/^Transmute at every yellow gem: /);
  expect(session.game).toBe(GAME);
});

it('counts a feat that the aim is sure to do', async () => {
  const rogue = withHero(fightAt('quarry', { classId: 'rogue' }), { hand: handOf('palm') });
  const { user } = renderRun({
    ...withEnemies(rogue, { health: 900, maxHealth: 900 }),
    board: BOARD,
  });
  await user.keyboard('1');
  await user.hover(cell('h1'));
  expect(preview()).toHaveTextContent(/Opens Nightshade\.\s*Cast$/);
  await user.hover(cell('c8'));
  expect(preview()).toHaveTextContent(/Finishes Nightshade\.\s*Cast$/);
});

it('warns when the gem aimed at would heal an enemy', async () => {
  const hive = withEnemies(fightAt('amber-hive', { floor: 4 }), { health: 500, maxHealth: 900 });
  const { user } = renderRun(withHero({ ...hive, board: GAME.board }, { hand: handOf('shatter') }));
  await user.keyboard('1');
  await user.hover(cell('a8'));
  expect(preview()).toHaveTextContent(/Amber Matriarch regains \d+ health/);
  await user.hover(cell('b8'));
  expect(preview()).not.toHaveTextContent('regains');
});

it('says why an aim is refused, changes nothing, and goes on aiming', async () => {
  const { user, session } = renderRun(GAME);
  await user.keyboard('2');
  await user.click(cell('a1'));
  expect(preview()).toHaveTextContent('That gem is already red. Aim somewhere else.');
  expect(lastSpoken()).toMatch('That gem is already red.');
  expect(screen.queryByRole('button', { name: 'Cast' })).toBeNull();
  expect(session.game).toBe(GAME);

  await user.click(cell('c1'));
  await settle();
  expect(session.game).toEqual(castAt('transmute', 'c1'));
});

it('drops a selected gem, and takes no swap until the aim is cancelled', async () => {
  const { user, session } = renderRun(GAME);
  await user.click(cell('c2'));
  await user.keyboard('1{Shift>}{ArrowDown}{/Shift}');
  await settle();
  expect(session.selected).toBeNull();
  expect(session.game).toBe(GAME);

  await user.click(button('Cancel'));
  expect(lastSpoken()).toBe('No longer aiming.');
  expect(grid()).toContainElement(document.activeElement);
  cell('c2').focus();
  await user.keyboard('{Shift>}{ArrowDown}{/Shift}');
  await settle();
  expect(session.game.moves).toBe(1);
});

it('takes no aim for an ability that cannot be paid for', async () => {
  const { user, session } = renderRun(withHero(GAME, { mana: EMPTY_POOLS }));
  await user.keyboard('1');
  expect(preview()).toHaveTextContent(/Wind Gust needs \d+ Spark mana/);
  await user.click(cell('c2'));
  expect(session.selected).toBe(parseCell('c2'));
});

it('starts to aim at rest if its card is pressed while the board moves', async () => {
  const { user } = renderRun(GAME, { speed: 'normal' });
  await user.click(cell('c2'));
  await user.click(cell('c1'));
  await user.keyboard('3');
  expect(preview()).toBeNull();
  await settle();
  expect(preview()).toHaveTextContent('Choose a gem on the board for Shatter.');
});
