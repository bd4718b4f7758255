import { screen } from '@testing-library/svelte';
import { describe, expect, it } from 'vitest';
import { TIME_BETWEEN_TIPS, TIME_TO_READ } from '../../../machines/tip';
import { TIME_TO_NOTICE } from '../../../src/kit/parts/announcer.svelte';
import { FLAME, FOUR, SPECIALS } from '../../support/positions';
import { button, cell, eventually, goTo, inDialog, playFirstMove } from '../../support/screen';
import { reload, renderApp, swap, wait } from '../../support/screen';

const tip = () => screen.queryByRole('region', { name: 'Tip' });
const ring = () => document.querySelector('[data-tip-ring]');
const learnt = (store) => store.getSnapshot().settings.seen;

const FLAME_LINE = 'Flame Gem Match it to clear the 3×3 square around it.';

describe('a tile that is new to the player', () => {
  it('is named, pictured, ringed and spoken as soon as it is made', async () => {
    const { user } = await renderApp(`#/practice?board=${FOUR}`);
    await swap(user, 'd5-d4');
    await wait(TIME_TO_NOTICE);
    expect(tip()).toHaveTextContent(FLAME_LINE);
    expect(screen.getByText(/^Tip: Flame Gem on d4\. Match it/)).toHaveAttribute(
      'aria-live',
      'polite',
    );
    expect(ring()).toBeInTheDocument();
    await eventually(() => expect(tip().querySelector('[data-scene=flame]')).toBeInTheDocument());
  });

  it('is not learnt by a quick move, a reload or a spell behind the menu', async () => {
    const { user, store } = await renderApp(`#/practice?board=${FLAME}`);
    await swap(user, 'e5-e4');
    expect(tip()).toHaveTextContent(FLAME_LINE);
    expect(ring()).toBeNull();
    await user.click(button('Menu'));
    await wait(60_000);
    expect(learnt(await reload(store))).toEqual([]);
    expect(tip()).toHaveTextContent(FLAME_LINE);
  });

  it('is learnt once it has been read, and stays until the next move', async () => {
    const { user, store } = await renderApp(`#/practice?board=${FLAME}`);
    await wait(TIME_TO_READ);
    expect(learnt(store)).toEqual(['tile:flame']);
    expect(tip()).toBeInTheDocument();
    await swap(user, 'e5-e4');
    expect(tip()).toBeNull();
  });

  it('waits its turn among the others', async () => {
    const { user } = await renderApp(`#/practice?board=${SPECIALS}`);
    for (const name of ['Flame', 'Star', 'Hypercube', 'Multiplier', 'Wildcard', 'Rainbow']) {
      expect(tip()).toHaveTextContent(RegExp(`^${name}`));
      await user.click(button('Got it'));
      expect(cell('a8')).toHaveFocus();
      await wait(TIME_BETWEEN_TIPS);
    }
    expect(tip()).toHaveTextContent('Nothing here is saved');
  });

  it('is taught in a puzzle, and then in no other mode', async () => {
    const { user } = await renderApp('#/puzzle?number=13');
    expect(tip()).toHaveTextContent(FLAME_LINE);
    await user.click(button('Got it'));
    await goTo(`#/practice?board=${FLAME}`);
    expect(tip()).not.toHaveTextContent('Flame');
  });

  it('takes the place of the first fight’s prompt until it is dismissed', async () => {
    const { user } = await renderApp('#/battle?class=mage&seed=a');
    await swap(user, 'd8-d7');
    expect(tip()).toHaveTextContent(FLAME_LINE);
    expect(screen.queryByRole('region', { name: 'Tips' })).toBeNull();
    await user.click(button('Got it'));
    expect(screen.getByRole('region', { name: 'Tips' })).toBeVisible();
  });

  it('makes way for a hint in a fight, and is not lost by it', async () => {
    const { user, store } = await renderApp('#/battle?class=mage&seed=a');
    await swap(user, 'd8-d7');
    await user.click(button('Hint'));
    await wait(60_000);
    // A fight also notes there what the swap has earned.
    const read = learnt(store).filter((lesson) => !lesson.startsWith('battle-has-'));
    expect([tip(), read]).toEqual([null, []]);
  });
});

describe('a mode’s introduction', () => {
  it.each([
    ['#/classic?seed=a', 'The game ends when'],
    ['#/zen?seed=a', 'press Finish'],
    ['#/expedition?level=1&seed=a', 'win more stars'],
  ])('at %s follows the first swap', async (address, words) => {
    const { user, store } = await renderApp(address);
    store.changeSettings({ seen: ['level:order'] });
    await wait(60_000);
    expect(tip()).toBeNull();
    await user.click(button('Hint'));
    const hinted = screen.getAllByRole('gridcell', { name: /hint$/ });
    await swap(user, hinted.map(({ dataset }) => dataset.cell).join('-'));
    expect(tip()).toHaveTextContent(words);
  });

  it.each([
    ['#/timed', 'before the time runs out'],
    ['#/daily', 'win a medal'],
  ])('at %s comes at once, and only once', async (address, words) => {
    const { store } = await renderApp(address);
    expect(tip()).toHaveTextContent(words);
    await wait(TIME_TO_READ);
    await reload(store);
    expect(tip()).toBeNull();
  });

  it('spares a player who has finished a game of it, until they ask for the lessons', async () => {
    const { user, store } = await renderApp('#/open');
    store.changeSettings({ seen: ['swap'] });
    store.addToProfile({ totals: { 'games:timed': 1 } });
    await goTo('#/timed');
    expect(tip()).toBeNull();

    await goTo('#/settings');
    await user.click(button(/lessons again/));
    await goTo('#/classic');
    await playFirstMove(user);
    await goTo('#/timed');
    expect(tip()).toHaveTextContent('before the time runs out');
  });
});

describe('the legend', () => {
  it.each([
    ['#/classic', 'A combo of 3'],
    ['#/battle?class=mage', 'A chain of 3'],
  ])('at %s says what makes each tile and what it does', async (address, recipe) => {
    const { user } = await renderApp(address);
    await user.click(button('Special gems'));
    const entries = (await inDialog('Special gems')).getAllByRole('listitem');
    expect(entries).toHaveLength(6);
    expect(entries[3]).toHaveTextContent(RegExp(`^Multiplier ${recipe} .*counts double`));
  });

  it('stops Timed’s clock while it is read', async () => {
    const { user } = await renderApp('#/timed');
    await user.click(cell('a1'));
    await user.click(button('Special gems'));
    await wait(60_000);
    await user.click(button('Close'));
    await wait(1000);
    expect(screen.getByRole('timer')).toHaveTextContent('1:59');
  });
});
