/** Puzzles in the whole app, with a worker that answers by itself unless it is held. */
import { screen } from '@testing-library/svelte';
import { expect, vi } from 'vitest';
import { printMove } from '../../../../src/engine/notation';
import { TIME_TO_SEE } from '../../../../src/kit/input/Arrival.svelte';
import { solve } from '../../../../src/modes/puzzles/bot/solve';
import { FakeWorker } from '../../../coach/ui/fake-worker';
import { eventually, inDialog, renderApp, shownBoard, swap, wait } from '../../../support/screen';

export const TODAY = '2026-12-25';

export const boardOf = (lowRows) => '......../'.repeat(8 - lowRows.split('/').length) + lowRows;
export const linkTo = (board) => `#/puzzle?board=${board}`;

export async function open(hash) {
  const worker = { isHeld: false };
  vi.stubGlobal(
    'Worker',
    class extends FakeWorker {
      postMessage(job) {
        super.postMessage(job);
        if (!worker.isHeld) queueMicrotask(() => this.work());
      }
    },
  );
  return { ...(await renderApp(hash, { now: new Date(`${TODAY}T12:00`) })), worker };
}

export const findText = (text) =>
  eventually(() => screen.getByText(text, { ignore: '[role=log] *' }));

export const expectBoard = (board) => eventually(() => expect(shownBoard()).toBe(board));

export async function play(user, ...moves) {
  for (const move of moves) await swap(user, move);
}

/** A result, once it takes presses. */
export async function result(name) {
  const dialog = await inDialog(name);
  await wait(TIME_TO_SEE);
  return dialog;
}

export async function solveShown(user) {
  await play(user, ...solve(shownBoard()).line.map(printMove));
  return result('Solved');
}
