/** Mounts the screens between fights, and reads them. */
import { screen, within } from '@testing-library/svelte';
import { TIME_TO_SEE } from '../../../../src/kit/input/Arrival.svelte';
import { wait } from '../../../support/screen';
import { button, renderRun, settle } from './render-run';

/** As after a reload, with an empty log, and once the page takes presses. */
export async function arriveAt(game, settings?, profile?) {
  const rendered = renderRun(game, settings, profile);
  await wait(TIME_TO_SEE);

  /** Presses a button, and waits until whatever it leads to takes presses too. */
  async function press(start) {
    await rendered.user.click(button(start));
    await settle();
    await wait(TIME_TO_SEE);
  }
  return { ...rendered, press };
}

export const heading = (name) => screen.getByRole('heading', { name, level: 2 });
export const dialog = (name) => screen.getByRole('dialog', { name });
export const offers = () =>
  within(screen.getByRole('group', { name: 'Offers' })).getAllByRole('button');
