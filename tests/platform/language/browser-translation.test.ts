/** A stand-in for a browser's translator, which here only changes the text to capitals. */
import { screen } from '@testing-library/svelte';
import { describe, expect, it } from 'vitest';
import { legalMoves } from '../../../src/engine/moves';
import { parseBoard } from '../../../src/engine/notation';
import { playFirstMove, renderApp, shownBoard, shownScore, wait } from '../../support/screen';

const WAYS = {
  'in one change': (node, font) => node.replaceWith(font),
  'in two changes': (node, font) => (node.before(font), node.remove()),
};

async function translate(replace) {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    if (!node.data.trim() || node.parentElement.closest('font, [translate=no]')) continue;
    const font = document.createElement('font');
    font.textContent = node.data.toUpperCase();
    font.dataset.original = node.data;
    replace(node, font);
  }
  await wait(0);
}

const page = () => screen.getByRole('main');
const text = () => page().textContent.replace(/\s+/g, ' ');

describe.each(Object.entries(WAYS))('with the text replaced %s', (_, replace) => {
  it('the figures and the sentences of a board stay true, and stay translated', async () => {
    const { user } = await renderApp('#/classic?seed=a');
    for (let move = 0; move < 2; move++) {
      await translate(replace);
      await playFirstMove(user);
      await translate(replace);
      const moves = legalMoves(parseBoard(shownBoard())).length;
      expect(text()).toContain(`SCORE ${shownScore()} BEST COMBO`);
      expect(text()).toContain(
        `${(2000 - shownScore()).toLocaleString('en')} POINTS TO LEVEL 2 ${moves} POSSIBLE SWAP`,
      );
    }
  });

  it('the Daily goes on counting its moves down', async () => {
    const { user } = await renderApp('#/daily', { now: new Date(2027, 2, 13) });
    for (const left of [29, 28]) {
      await translate(replace);
      await playFirstMove(user);
      await translate(replace);
      expect(text()).toContain(`MOVES LEFT ${left}`);
    }
  });

  it('a fight goes on counting its turns', async () => {
    const { user } = await renderApp('#/battle?class=mage&seed=a');
    await translate(replace);
    for (let turn = 0; turn < 3; turn++) await playFirstMove(user);
    expect(text()).toMatch(/turn 4/i);
    expect(text()).not.toMatch(/turn 1\b.*number keys/i);
  });

  it('the original can be shown again, and is live', async () => {
    const { user } = await renderApp('#/practice');
    const original = text();
    await translate(replace);
    for (const font of document.querySelectorAll('font'))
      replace(font, new Text(font.dataset.original));
    await wait(0);
    expect(text()).toBe(original);
    await user.click(screen.getByRole('button', { name: 'Mute' }));
    expect(screen.getByRole('button', { name: 'Unmute' })).toBeInTheDocument();
  });
});
