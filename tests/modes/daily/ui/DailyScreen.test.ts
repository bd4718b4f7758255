import { screen } from '@testing-library/svelte';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { button, eventually, find, inDialog, lastSpoken } from '../../../support/screen';
import { playFirstMove, renderApp, shownScore, wait } from '../../../support/screen';

/** Bronze is 120, silver 225 and gold 285 times the step. */
const fieldBy = (step) => Array.from({ length: 300 }, (_, index) => step * (index + 1));
const { dailyField } = vi.hoisted(() => ({ dailyField: vi.fn() }));
vi.mock('../../../../src/modes/daily/bot/field', () => ({ dailyField }));

const now = new Date(2027, 2, 13, 21, 30);
const medals = () => screen.getByRole('progressbar', { name: 'Medals' });
const link = (name) => screen.getByRole('link', { name });

async function playItOut(user) {
  for (let move = 0; move < 30; move++) await playFirstMove(user);
  await wait(2000);
  return find('dialog', 'Daily Complete');
}

beforeEach(() => void dailyField.mockResolvedValue(fieldBy(1)));

describe('the Daily’s stage', () => {
  it('shows the date, the moves and the next medal, and says each medal as it is reached', async () => {
    const { user } = await renderApp('#/daily', { now });
    expect(screen.getByRole('time')).toHaveTextContent('Mar 13, 2027');
    expect(medals()).toHaveAttribute('aria-valuetext', '120 points to Bronze');

    await user.keyboard('i');
    expect(lastSpoken()).toBe('Score 0. 30 moves left. 120 points to Bronze.');

    while (shownScore() < 285) await playFirstMove(user);
    expect(medals()).toHaveAttribute('aria-valuetext', 'Gold reached');
    expect(screen.getByRole('log')).toHaveTextContent('Gold reached');
  });

  it('plays on if the medals cannot be worked out', async () => {
    dailyField.mockRejectedValue(new Error('No worker.'));
    const { user } = await renderApp('#/daily', { now });
    await playFirstMove(user);
    expect(shownScore()).toBeGreaterThan(0);
    expect(medals()).toHaveAttribute('aria-valuetext', 'Medals are not available');
  });
});

describe('the Daily’s ending', () => {
  it('leads with the medal, the standing, the streak and the time to the next', async () => {
    const { user } = await renderApp('#/daily', { now });
    const ending = await playItOut(user);
    expect(ending).toHaveAccessibleDescription(/^Gold Medal/);
    expect(ending).toHaveTextContent('Top 1% of computer players');
    expect(ending).toHaveTextContent('1-day streak Next Daily in 2 h 30 min');
    expect(link('Play today’s Daily Puzzle').hash).toBe('#/puzzle?date=2027-03-13');

    await wait(100 * 60_000);
    expect(ending).toHaveTextContent('Next Daily in 50 min');

    expect(link('Play today’s Daily Puzzle')).toHaveFocus();
    await user.click(button('Share'));
    const share = await inDialog('Share');
    await user.click(share.getByRole('button', { name: 'Share result' }));
    expect(share.getByRole('textbox', { name: 'Your result' }).value).toMatch(
      /^GemMatch · Mar 13, 2027\nDaily: Gold medal, .*\n1-day streak\n.*#\/daily\?date=2027-03-13$/s,
    );
  });

  it('gives no medal for a second try, and says which score counts', { tags: 'long' }, async () => {
    const { user } = await renderApp('#/daily', { now });
    await playItOut(user);
    const first = shownScore().toLocaleString('en');
    await user.click(button('Play again'));
    await eventually(() => expect(shownScore()).toBe(0));
    const ending = await playItOut(user);
    expect(ending).toHaveAccessibleDescription(/^Worth Gold/);
    expect(document.querySelector('.medals .won')).toBeNull();
    expect(medals()).toHaveAttribute('aria-valuetext', 'Worth Gold');
    expect(ending).toHaveTextContent(`Only your first score counts: ${first}`);
  });

  it('of a past day makes no streak, and leads on to today’s', { tags: 'long' }, async () => {
    dailyField.mockResolvedValue(fieldBy(1000));
    const { user } = await renderApp('#/daily?date=2027-03-12', { now });
    expect(screen.getByText('Medal only, no streak')).toBeInTheDocument();
    const ending = await playItOut(user);
    expect(ending).toHaveAccessibleDescription(/^No Medal/);
    expect(ending).toHaveTextContent(/[\d,]+ points short of Bronze/);
    expect(ending).not.toHaveTextContent('streak');
    expect(link('Play today’s Daily')).toHaveFocus();
  });
});
