import { screen, within } from '@testing-library/svelte';
import { expect, it, onTestFinished, vi } from 'vitest';
import { wait } from '../../../support/screen';
import { fightAt, withEnemies } from './positions';
import { button, renderRun } from './render-run';

const PAIR = withEnemies(fightAt('frozen-quarry'), { health: 90, maxHealth: 90 });

/** jsdom lays nothing out, so here a box spills if its text says so. */
function spillIf(size: 'scrollWidth' | 'scrollHeight', text: RegExp) {
  const spy = vi.spyOn(Element.prototype, size, 'get').mockImplementation(function (this: Element) {
    return text.test(this.textContent) ? 100 : 0;
  });
  onTestFinished(() => spy.mockRestore());
}

it('gives the longest preview that fits, and starts again for the next', async () => {
  spillIf('scrollHeight', /to Basalt Brute/);
  const { user } = renderRun(PAIR);
  await user.keyboard('1');
  const preview = screen.getByRole('region', { name: 'Cast preview' });
  expect(preview).toHaveTextContent(/^Fire Bolt: \d+ damage\. Opens Elemental Burst\./);
  await user.keyboard('e');
  expect(preview).toHaveTextContent(/^Fire Bolt: \d+ damage to Rime Wisp\./);
});

it.each([
  [/Locks/, /^column [a-h]$/],
  [/column/, /^[a-h]$/],
])('shortens a lock’s sign if %s does not fit', async (tooWide, sign) => {
  spillIf('scrollWidth', tooWide);
  renderRun(PAIR);
  await wait(0);
  expect(within(button('Rime Wisp')).getByText(sign)).toBeInTheDocument();
});
