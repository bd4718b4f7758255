import { render, screen } from '@testing-library/svelte';
import { expect, it, vi } from 'vitest';
import { USUAL_LAWS } from '../../../src/engine/laws';
import { parseMove } from '../../../src/engine/notation';
import { playCommand } from '../../../src/engine/play';
import { previewSwap } from '../../../src/engine/turn';
import ChainBanner from '../../../src/kit/board/ChainBanner.svelte';
import { spritesFor } from '../../../src/kit/board/effects/choreography';
import { flashScreen } from '../../../src/kit/board/effects/flash';
import Particles from '../../../src/kit/board/effects/Particles.svelte';
import { giveFeedback } from '../../../src/kit/board/feedback';
import Marquee from '../../../src/kit/board/Marquee.svelte';
import { summarise } from '../../../src/kit/board/narration';
import Points from '../../../src/kit/board/Points.svelte';
import { definitionOf } from '../../../src/kit/define-mode';
import { practice } from '../../../src/modes/arcade/rules/practice';
import { FLAME, LONG_CHAIN } from '../../support/positions';
import { sessionOn, useFakeTime, wait } from '../../support/screen';

const flashes = () => document.querySelectorAll('[data-flash]').length;

/** Starts the long chain, and returns a way to run it up to the rewarding of a given link. */
function startLongChain(settings) {
  useFakeTime();
  const session = sessionOn(practice.start(LONG_CHAIN.seed), { settings });
  const heard = (events) => events;
  render(Points, { session, scored: true, heard });
  render(Marquee, { session });
  render(Particles, { session, heard });
  giveFeedback(session, document.body, heard);
  session.send({ type: 'SWAP', move: parseMove(LONG_CHAIN.move) });
  return async (chain) => {
    while (
      session.game.chain < chain ||
      !session.turnSnapshot.matches({ busy: { resolving: 'refilling' } })
    ) {
      await wait(10);
    }
  };
}

it.each([
  [2, 'Good!'],
  [3, 'Great!'],
  [4, 'Excellent!'],
  [5, 'Amazing!'],
  [6, 'Incredible!'],
  [7, 'UNBELIEVABLE!'],
  [12, 'UNBELIEVABLE!'],
])('greets chain %i with "%s"', (chain, word) => {
  const { container } = render(ChainBanner, { noun: 'combo', chain, reward: null });
  expect(container).toHaveTextContent(`${word} Combo ×${chain}`);
});

it.each([
  ['classic', 'Combo'],
  ['expedition', 'Combo'],
  ['puzzle', 'Combo'],
  ['battle', 'Chain'],
] as const)('%s speaks of a cascade as a %s', (mode, noun) => {
  const swap = { type: 'swap', move: parseMove(LONG_CHAIN.move) } as const;
  const { events } = playCommand(practice, practice.start(LONG_CHAIN.seed), swap);
  expect(summarise(events, true, definitionOf(mode).cascade)).toContain(`${noun} of 7.`);
});

it('shows the points, the bonus apart from them, the reward, and then the new level', async () => {
  const reach = startLongChain();
  await reach(1);
  expect(screen.getByText('+30')).toBeInTheDocument();
  expect(screen.queryByText(/Combo/)).toBeNull();
  await reach(3);
  expect(screen.getByText('+240')).toBeInTheDocument();
  expect(screen.getByText('+2 bonus')).toBeInTheDocument();
  expect(screen.getByText(/Combo ×3/)).toHaveTextContent('Multiplier');
  await reach(7);
  expect(screen.queryByText('Level 2')).toBeNull();
  await wait(1500);
  expect(screen.getByText('Level 2')).toBeInTheDocument();
  await wait(3000);
  expect(document.body).toHaveTextContent(/^$/);
});

it.each([
  [true, 1],
  [false, 0],
])(
  'with the flash set to %s, flashes %i time(s) at chain 5 and not before',
  async (flash, count) => {
    const reach = startLongChain({ flash });
    await reach(4);
    expect(flashes()).toBe(0);
    await reach(5);
    expect(flashes()).toBe(count);
    await wait(3000);
  },
);

it('draws a Flame as wide as the laws make it', () => {
  const widthAt = (flameReach) => {
    const game = { ...practice.start('', FLAME), laws: { ...USUAL_LAWS, flameReach } };
    const [fireball] = spritesFor(previewSwap(game, parseMove('e5-e4')), 0);
    const pen = { createRadialGradient: () => ({ addColorStop() {} }), fillRect: vi.fn() };
    fireball.draw(pen, 1);
    return pen.fillRect.mock.calls[0][2];
  };
  expect(widthAt(2) - widthAt(1)).toBe(2);
});

it('never flashes more than three times a second', async () => {
  useFakeTime();
  await wait(60_000);
  const seen = new Set();
  for (let elapsed = 0; elapsed < 1000; elapsed += 10) {
    flashScreen();
    document.querySelectorAll('[data-flash]').forEach((sheet) => seen.add(sheet));
    await wait(10);
  }
  expect(seen.size).toBe(3);
});

it.each([true, false])(
  'with vibration set to %s, a match does or does not buzz',
  async (vibration) => {
    const vibrate = vi.fn();
    const reach = startLongChain({ vibration });
    vi.stubGlobal('navigator', { vibrate, userActivation: { hasBeenActive: true } });
    await reach(2);
    expect(vibrate.mock.calls.length > 0).toBe(vibration);
  },
);
