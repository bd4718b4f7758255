/** The Workshop in the whole app, with a worker that does its real jobs when the test says so. */
import { screen, within } from '@testing-library/svelte';
import { expect, vi } from 'vitest';
import { FakeWorker } from '../../coach/ui/fake-worker';
import { button, cell, eventually, find, renderApp, wait } from '../../support/screen';

export function openApp(hash) {
  vi.stubGlobal('Worker', FakeWorker);
  return renderApp(hash);
}

export const findEditor = () => find('toolbar', 'Brushes');

/** Starts a blank one, by the name of its button. */
export async function openNew(name) {
  const opened = await openApp('#/workshop');
  await opened.user.click(button(name));
  await findEditor();
  return opened;
}

export async function paint(user, brush, cells) {
  await user.click(within(await findEditor()).getByRole('button', { name: brush }));
  for (const name of cells.split(' ')) await user.click(cell(name));
}

export const rating = () => screen.getByRole('region', { name: 'Rating' });
export const link = () => screen.getByRole('textbox', { name: 'Link' }).value;

/** Lets the bots or the solver finish. */
export async function rated() {
  await wait(200);
  await eventually(() => {
    FakeWorker.latest?.work();
    expect(rating()).toHaveAttribute('aria-busy', 'false');
  });
  return rating();
}
