import { render, screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { parseBoard, parseMove } from '../../../../src/engine/notation';
import { timed } from '../../../../src/modes/arcade/rules/timed';
import TimeWon from '../../../../src/modes/arcade/ui/TimeWon.svelte';
import { FOUR } from '../../../support/positions';
import { sessionOn, useFakeTime, wait } from '../../../support/screen';

it('shows the seconds that a special gem wins, for a moment', async () => {
  useFakeTime();
  const session = sessionOn({ ...timed.start('a'), board: parseBoard(FOUR) }, { mode: timed });
  render(TimeWon, { session });

  session.send({ type: 'SWAP', move: parseMove('d5-d4') });
  await wait(500);
  expect(screen.getByText(/^\+\d s$/)).toBeInTheDocument();

  await wait(6000);
  expect(screen.queryByText(/^\+\d s$/)).toBeNull();
});
