import { render, screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { ROWS } from '../../../src/engine/board';
import { parseCell } from '../../../src/engine/notation';
import Board from '../../../src/kit/board/Board.svelte';
import Coordinates from '../../../src/kit/board/Coordinates.svelte';
import { practice } from '../../../src/modes/arcade/rules/practice';
import { ALL_COORDINATES, shownCoordinates } from '../../support/coordinates';
import { THREE } from '../../support/positions';
import { sessionOn, useFakeTime } from '../../support/screen';

it.each([
  [false, false, ''],
  [true, false, ALL_COORDINATES],
  [false, true, ALL_COORDINATES],
])('with the prop %s and the setting %s, a board shows "%s"', async (prop, setting, shown) => {
  useFakeTime();
  const session = sessionOn(practice.start('', THREE), { settings: { coordinates: setting } });
  render(Board, { session, coordinates: prop });
  expect(await shownCoordinates()).toBe(shown);
});

it('follows the edge of a shaped board, and leaves out a line that is all holes', async () => {
  const holes = [...ROWS[0], ...['a1', 'a2', 'b1'].map(parseCell)];
  render(Coordinates, { terrain: { holes, frost: [], chains: [] } });
  expect(await shownCoordinates()).toBe('abcdefgh7654321');
  expect(screen.getByText('a')).toHaveStyle({ left: '6.25%', top: '75%' });
  expect(screen.getByText('c')).toHaveStyle({ left: '31.25%', top: '100%' });
  expect(screen.getByText('1')).toHaveStyle({ left: '25%', top: '93.75%' });
});
