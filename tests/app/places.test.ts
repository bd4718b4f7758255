// @module-tag long
/** A list or a long page is found as it was left. jsdom keeps `scrollTop`, though it lays nothing out. */
import { fireEvent, screen, within } from '@testing-library/svelte';
import { expect, it, onTestFinished, vi } from 'vitest';
import { button, eventually, find, goTo, renderApp } from '../support/screen';

const stage = () => screen.getByRole('main').parentElement;
const caves = () => document.querySelector('.caves');
const scrollTo = (scroller, scrollTop) => fireEvent.scroll(scroller, { target: { scrollTop } });

it.each(['#/puzzles', '#/stats', '#/help', '#/settings'])('keeps the place in %s', async (hash) => {
  await renderApp(hash);
  await scrollTo(stage(), 900);
  await goTo('#/classic');
  await scrollTo(stage(), 0);
  await goTo(hash);
  expect(stage().scrollTop).toBe(900);
});

it('opens a page that is new at its top', async () => {
  await renderApp('#/help');
  await scrollTo(stage(), 900);
  await goTo('#/settings');
  expect(stage().scrollTop).toBe(0);
});

it('gives the focus back to the puzzle that was opened', async () => {
  const { user } = await renderApp('#/puzzles');
  const card = () => screen.getByLabelText(/^40\. /);
  await user.click(card());
  await find('grid', 'Board');
  await goTo('#/puzzles');
  await eventually(() => expect(card()).toHaveFocus());
});

it('keeps the place on the map, where it would otherwise show the next level', async () => {
  const centring = vi.spyOn(Element.prototype, 'scrollIntoView');
  onTestFinished(() => centring.mockRestore());
  await renderApp('#/expedition');
  expect(centring).toHaveBeenCalledOnce();
  await scrollTo(caves(), 2000);
  await goTo('#/help');
  await goTo('#/expedition');
  expect(caves().scrollTop).toBe(2000);
  expect(centring).toHaveBeenCalledOnce();
});

it('keeps the region of the map that was being looked at, and the place in it', async () => {
  const { user } = await renderApp('#/expedition');
  await user.click(screen.getByText('Go deeper: Amethyst Deep'));
  await scrollTo(caves(), 1200);
  await goTo('#/help');
  await goTo('#/expedition');
  expect(screen.getByLabelText(/^Level 51:/)).toBeInTheDocument();
  expect(caves().scrollTop).toBe(1200);
});

it('keeps the mode whose records were being read', async () => {
  const { user } = await renderApp('#/stats');
  await user.click(screen.getByLabelText('Timed', { selector: 'input' }));
  await goTo('#/help');
  await goTo('#/stats');
  expect(screen.getByLabelText('Timed', { selector: 'input' })).toBeChecked();
});

it("keeps the compendium's chapter", async () => {
  const { user } = await renderApp('#/battle');
  const chapters = async () => within(await find('group', 'Chapters')).getAllByRole('button');
  await user.click(await find('button', /Compendium/));
  await user.click((await chapters())[2]);
  await scrollTo(screen.getByRole('dialog'), 300);
  await user.click(button('Close'));
  await user.click(button(/Compendium/));
  expect((await chapters())[2]).toBePressed();
  expect(screen.getByRole('dialog').scrollTop).toBe(300);
});

it("keeps the calendar's month while a game is played", async () => {
  const { user } = await renderApp('#/today', { now: new Date(2026, 11, 15, 12) });
  await user.click(button('Month'));
  await user.click(button('Earlier month'));
  await goTo('#/daily?date=2026-11-01');
  await goTo('#/today');
  expect(screen.getByRole('table', { name: 'November 2026' })).toBeInTheDocument();
});
