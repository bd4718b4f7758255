import { render, screen } from '@testing-library/svelte';
import { describe, expect, it, vi } from 'vitest';
import { TIME_TO_SEE } from '../../../src/kit/input/Arrival.svelte';
import { button, useFakeTime, wait } from '../../support/screen';
import ResultExample from './ResultExample.svelte';

const MAP = { label: 'Map', href: '#/map' };

function showResult(props = {}) {
  const user = useFakeTime();
  const onretry = vi.fn();
  const actions = [{ label: 'Try again', onclick: onretry }, MAP];
  return { user, onretry, ...render(ResultExample, { actions, ...props }) };
}

const dialog = () => screen.getByRole('dialog', { name: 'Game Over' });

describe.each(['card', 'banner'])('as a %s', (layout) => {
  it('is a dialog, named by its heading and described by its content', () => {
    showResult({ layout });
    expect(dialog()).toContainElement(screen.getByRole('heading', { name: 'Game Over' }));
    expect(dialog()).toHaveAccessibleDescription('You made 12 moves.');
  });

  it('gives the focus to its main action', () => {
    showResult({ layout });
    expect(button('Try again')).toHaveFocus();
  });
});

it('as a page, is no dialog and leaves the focus to its content', () => {
  showResult({ layout: 'page' });
  expect(screen.queryByRole('dialog')).not.toBeInTheDocument();
  expect(screen.getByText('You made 12 moves.')).toBeVisible();
  expect(button('Try again')).not.toHaveFocus();
});

it('has its headline and its score read before the rest', () => {
  showResult({ headline: 'New Best', score: 1200 });
  expect(dialog()).toHaveAccessibleDescription(/^New Best ?\. 1,200 ?points\. You made 12 moves/);
});

it.each(['card', 'page'])('as a %s, takes no press until it can have been seen', async (layout) => {
  const { user, onretry } = showResult({ layout });
  const controls = [...screen.getAllByRole('button'), screen.getByRole('link')];

  await user.click(button('Try again'));
  expect(onretry).not.toHaveBeenCalled();
  for (const control of controls) expect(control).toHaveAttribute('aria-disabled', 'true');

  await wait(TIME_TO_SEE);
  await user.click(button('Try again'));
  expect(onretry).toHaveBeenCalledOnce();
  for (const control of controls) expect(control).toHaveAttribute('aria-disabled', 'false');
});

it('offers its actions in order, with the footer last', async () => {
  const { user } = showResult();
  await user.tab();
  expect(screen.getByRole('link', { name: 'Map' })).toHaveFocus();
  await user.tab();
  expect(button('Review')).toHaveFocus();
});

it('leaves out an action that is false, so that the next becomes the main one', () => {
  showResult({ actions: [false, MAP] });
  const link = screen.getByRole('link', { name: 'Map' });
  expect(link).toHaveFocus();
  expect(link).toHaveAttribute('href', '#/map');
});

it('leaves the focus where the player put it when its content changes', async () => {
  const { user, rerender } = showResult();
  await user.tab();
  await rerender({ score: 900, actions: [{ label: 'Try again' }, { ...MAP }] });
  expect(screen.getByRole('link', { name: 'Map' })).toHaveFocus();
});

it('tells of a click on anything but a control', async () => {
  const onelsewhere = vi.fn();
  const { user } = showResult({ onelsewhere });
  await wait(TIME_TO_SEE);

  await user.click(button('Review'));
  expect(onelsewhere).not.toHaveBeenCalled();

  await user.click(screen.getByText('You made 12 moves.'));
  expect(onelsewhere).toHaveBeenCalledOnce();
});
