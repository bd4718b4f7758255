import { act, render, screen } from '@testing-library/svelte';
import { createRawSnippet } from 'svelte';
import { afterEach, expect, it } from 'vitest';
import { parseCell } from '../../../src/engine/notation';
import Marquee from '../../../src/kit/board/Marquee.svelte';
import { practice } from '../../../src/modes/arcade/rules/practice';
import { activate } from '../../../src/platform/language/language';
import { ENGLISH } from '../../../src/platform/language/languages';
import { translate } from '../../support/languages';
import { FLAME } from '../../support/positions';
import { sessionOn, useFakeTime, wait } from '../../support/screen';

const GERMAN = { code: 'de', name: 'Deutsch', dir: 'ltr' };
const TRANSLATIONS = {
  'Level {level, number}|a rank that the score raises': 'Stufe {level, number}',
  'No possible swaps: shuffling': 'Kein Zug möglich: Es wird gemischt',
  'Only neighbours can swap.': 'Nur Nachbarn tauschen.',
};

afterEach(() => activate(ENGLISH, {}));

it.each([
  ['Level 2', 'Stufe 2', 'e5-e4', [{ type: 'levelled', level: 2 }]],
  [
    'No possible swaps: shuffling',
    'Kein Zug möglich: Es wird gemischt',
    'e5-e4',
    [{ type: 'shuffled' }],
  ],
  ['Only neighbours can swap.', 'Nur Nachbarn tauschen.', 'a1-c1', []],
])('“%s” changes language while it is on screen', async (english, german, move, events) => {
  useFakeTime();
  const session = sessionOn(practice.start('', FLAME));
  render(Marquee, { session, scored: true, heard: () => events });
  const [from, to] = move.split('-').map(parseCell);
  session.send({ type: 'SWAP', move: { from, to } });
  await wait(500);
  expect(screen.getAllByText(english)).not.toEqual([]);

  await act(() => translate(GERMAN, TRANSLATIONS));

  expect(screen.queryAllByText(english)).toEqual([]);
  expect(screen.getAllByText(german)).not.toEqual([]);
});

it('takes the place of what it holds for a moment, and then gives it back', async () => {
  useFakeTime();
  const session = sessionOn(practice.start('', FLAME));
  const children = createRawSnippet(() => ({ render: () => '<h2>A logo</h2>' }));
  render(Marquee, { session, children });
  const usual = screen.getByRole('heading').parentElement;

  await act(() => session.send({ type: 'SWAP', move: { from: 0, to: 2 } }));
  expect(screen.getByText('Only neighbours can swap.')).toBeInTheDocument();
  expect(usual).toHaveClass('covered');

  await wait(2000);
  expect(screen.queryByText('Only neighbours can swap.')).toBeNull();
  expect(usual).not.toHaveClass('covered');
});
