import { expect, it } from 'vitest';
import { parseBoard } from '../../../../src/engine/notation';
import { ALL_COORDINATES, shownCoordinates } from '../../../support/coordinates';
import { THREE } from '../../../support/positions';
import { swap } from '../../../support/screen';
import { fightAt, handOf, withEnemies, withHero, withRoom } from './positions';
import { button, renderRun, settle } from './render-run';

const QUIET = withHero(
  { ...withEnemies(fightAt('quarry'), { health: 900, maxHealth: 900 }), board: parseBoard(THREE) },
  { hand: handOf('wind-gust') },
);

it('shows coordinates for as long as an ability is aimed', async () => {
  const { user } = renderRun(QUIET);
  expect(await shownCoordinates()).toBe('');
  await user.click(button('Wind Gust'));
  expect(await shownCoordinates()).toBe(ALL_COORDINATES);
  await user.click(button('Cancel'));
  expect(await shownCoordinates()).toBe('');
});

it('shows them when an enemy names the column that it will lock', async () => {
  renderRun(fightAt('frozen-quarry'));
  expect(button('Rime Wisp')).toHaveAccessibleName(/It locks column [a-h] /);
  expect(await shownCoordinates()).toBe(ALL_COORDINATES);
});

it('keeps them after a lock has gone, since the log still names its column', async () => {
  const { user, session } = renderRun(
    withRoom(QUIET, { locks: [{ column: 7, turns: 1, owner: 1 }] }),
  );
  await swap(user, 'c2-c1');
  await settle();
  expect(session.game.state.room.locks).toEqual([]);
  expect(await shownCoordinates()).toBe(ALL_COORDINATES);
});
