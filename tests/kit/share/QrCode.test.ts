import { render, screen } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import readQrCode from 'jsqr';
import { expect, test } from 'vitest';
import ShareButtons from '../../../src/kit/share/ShareButtons.svelte';

const offer = (label, url) => ({ label, name: `${label} link`, text: '', url });
const CHALLENGE = offer('Challenge', 'https://example.com/#/challenge?v=1&mode=zen&moves=AbC-9');
const REPLAY = offer('Replay', `https://example.com/#/replay?moves=${'xY7'.repeat(300)}`);

/** Paints the code's squares, and reads them with another library, as a phone would. */
function scan(picture) {
  const SCALE = 4;
  const width = Number(picture.getAttribute('viewBox').split(' ')[2]) * SCALE;
  const pixels = new Uint8ClampedArray(width * width * 4).fill(255);
  for (const [, x, y] of picture.firstElementChild.getAttribute('d').matchAll(/M(\d+) (\d+)/g)) {
    for (let line = 0; line < SCALE; line++) {
      const start = ((y * SCALE + line) * width + x * SCALE) * 4;
      pixels.fill(0, start, start + SCALE * 4);
    }
  }
  return readQrCode(pixels, width, width)?.data;
}

test('the code holds the first link, and then whichever was last sent', async () => {
  const user = userEvent.setup();
  render(ShareButtons, { offers: [CHALLENGE, REPLAY] });
  await user.click(screen.getByRole('button', { name: 'QR code', expanded: false }));
  expect(scan(await screen.findByRole('img', { name: 'QR code' }))).toBe(CHALLENGE.url);

  await user.click(screen.getByRole('button', { name: 'Replay' }));
  expect(screen.getByRole('figure')).toHaveTextContent('Replay link');
  expect(scan(screen.getByRole('img', { name: 'QR code' }))).toBe(REPLAY.url);
});

test('a link that no camera could read says so', async () => {
  render(ShareButtons, { offers: [offer('Replay', REPLAY.url.repeat(9))] });
  await userEvent.click(screen.getByRole('button', { name: 'QR code' }));
  expect(await screen.findByRole('alert')).toHaveTextContent('too long for a QR code');
});
