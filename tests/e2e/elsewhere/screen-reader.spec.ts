/** Firefox turns a screen reader's press into a click of detail 1, with no pointer events. */
import { THREE } from '../../support/positions';
import { practiceAddress } from '../support/board';
import { expect, test } from '../support/fixtures';
import { openFirefox } from './firefox';

test('Firefox’s accessibility action plays a move and presses a result’s buttons', async ({
  site,
}) => {
  test.slow();
  const firefox = await openFirefox();
  const expectOnPage = (selector) =>
    expect.poll(() => firefox.evaluate(`!!document.querySelector('${selector}')`)).toBe(true);
  try {
    await firefox.goto(site.url + practiceAddress(THREE));
    await firefox.activate('gridcell', 'c2');
    await expectOnPage('[data-cell=c2][aria-selected=true]');
    await firefox.activate('gridcell', 'c1');
    await expectOnPage('[role=dialog] button[aria-disabled=false]');

    for (const name of ['Coach', 'Share']) {
      await firefox.activate('pushbutton', name);
      await expectOnPage('dialog[open]');
      await firefox.activate('pushbutton', 'Close');
      await expectOnPage('body:not(:has(dialog))');
    }
    await firefox.activate('pushbutton', 'Play again');
    await expectOnPage('[data-state=idle]');
  } finally {
    await firefox.close();
  }
});
