import { screen } from '@testing-library/svelte';
import { describe, expect, it, vi } from 'vitest';
import { TIME_TO_SEE } from '../../../src/kit/input/Arrival.svelte';
import { readCode } from '../../../src/modes/expedition/rules/code';
import { FakeWorker } from '../../coach/ui/fake-worker';
import { button, cell, eventually, find, inDialog, lastSpoken, reload } from '../../support/screen';
import { shownBoard, shownScore, swap, wait } from '../../support/screen';
import { findEditor, link, openApp, openNew, paint, rated, rating } from './open';

const linked = () => readCode(link().split('code=')[1]);

const openCopy = (level) => openApp(`#/workshop?level=${level}`);

async function inPicker(user, name, use) {
  await user.click(button(name));
  const dialog = await inDialog(name);
  await use(dialog);
  await user.click(dialog.getByRole('button', { name: 'Done' }));
}

async function fill(user, field, text) {
  await user.clear(field);
  await user.type(field, text);
}

describe('painting', () => {
  it('names what is on each cell, and paints both halves with the mirror on', async () => {
    const { user } = await openNew('New level');
    expect(cell('b6')).toHaveAccessibleName('b6, any gem');

    await user.click(button('Mirror'));
    await paint(user, 'rock', 'b6');

    expect(button('Mirror')).toBePressed();
    expect(cell('g6')).toHaveAccessibleName('g6, rock');
    expect(lastSpoken()).toBe('rock on b6 and g6.');
    expect(button('Goals')).toHaveAccessibleDescription('Break every rock.');
  });

  it('works by keys alone, and a special gem takes the colour of the last brush', async () => {
    const { user } = await openNew('New level');
    cell('a8').focus();
    await user.keyboard('{Tab}{ArrowDown}{Enter}{ArrowDown}{ArrowLeft}{ArrowLeft}{Enter}');
    expect(button('yellow Flame Gem')).toBePressed();

    await user.keyboard('{Shift>}{Tab}{ArrowRight}{/Shift}');

    expect(cell('a8')).toHaveAccessibleName('a8, yellow Flame Gem');
    expect(cell('b8')).toHaveAccessibleName('b8, yellow Flame Gem');
  });

  it('is undone and redone, by button or by key', async () => {
    const { user } = await openNew('New level');
    const blank = link();
    await paint(user, 'hole', 'a8 h8');

    await user.keyboard('{Control>}z{/Control}');
    expect(cell('h8')).toHaveAccessibleName('h8, any gem');
    await user.click(button('Undo'));
    expect(link()).toBe(blank);
    expect(button('Undo')).toHaveAttribute('aria-disabled', 'true');
    await user.click(button('Redo'));
    expect(cell('a8')).toHaveAccessibleName('a8, hole');
  });

  it('marks a problem on its cell, and saves the level as a draft all the same', async () => {
    const { user, store } = await openNew('New level');
    await paint(user, 'idol', 'd1');

    expect(rating()).toHaveTextContent('The idol on d1 is already at the bottom. Move it up.');
    expect(cell('d1')).toHaveAccessibleName('d1, idol, has a problem');
    expect(button('Test')).toHaveAttribute('aria-disabled', 'true');
    expect(button('Share')).toHaveAttribute('aria-disabled', 'true');

    await reload(store);
    expect(cell('d1')).toHaveAccessibleName('d1, idol, has a problem');
  });

  it('says what to do about frost that no match can reach', async () => {
    const { user } = await openNew('New level');
    await paint(user, 'frost', 'a8');
    await paint(user, 'hole', 'b8 a7');
    expect(rating()).toHaveTextContent(/No match can reach the frost on a8\. Make room for three/);
  });

  it('follows a change that another tab stores', async () => {
    const { user, store } = await openNew('New level');
    const before = store.getSnapshot().drafts;
    await paint(user, 'moss', 'c3');

    store.changeDrafts(before);

    await find('gridcell', 'c3, any gem');
  });
});

it('takes a name as text, cuts it at 40 characters, and undoes it whole', async () => {
  const { user } = await openNew('New level');
  const name = screen.getByRole('textbox', { name: 'Name' });

  await user.type(name, `<b>Hi</b> ${'x'.repeat(40)}`);
  expect(linked().name).toBe(`<b>Hi</b> ${'x'.repeat(30)}`);
  expect(screen.getByRole('heading', { name: `Editing ${linked().name}` })).toBeInTheDocument();

  await user.click(button('Undo'));
  expect(name).toHaveValue('');
});

it('puts the colours, goals, moves and cave that are picked into the link', async () => {
  const { user } = await openNew('New level');

  await inPicker(user, 'Colours', async ({ getByRole }) => {
    await user.click(getByRole('checkbox', { name: 'orange' }));
    await user.click(getByRole('checkbox', { name: /fuse/ }));
  });
  await inPicker(user, 'Goals', async ({ getByRole }) => {
    await user.click(getByRole('button', { name: 'How many: more' }));
    await user.selectOptions(getByRole('combobox', { name: 'Second goal' }), 'Make 3 Flame Gems.');
  });
  await inPicker(user, 'Moves', async ({ getByRole }) => {
    await fill(user, getByRole('spinbutton', { name: 'Moves' }), '99');
    await fill(user, getByRole('spinbutton', { name: 'Three stars' }), '9000');
    expect(getByRole('spinbutton', { name: 'Moves' })).toHaveValue(50);
  });
  await inPicker(user, 'Cave', ({ getByRole }) =>
    user.click(getByRole('radio', { name: 'Sunken Temple' })),
  );

  expect(linked()).toMatchObject({
    colours: 'RYGBP',
    laws: { pairsFuse: false },
    goals: [
      { type: 'gems', colour: 0, count: 35 },
      { type: 'make', kind: 'flame', count: 3 },
    ],
    moves: 50,
    stars: [3600, 9000],
    cave: 3,
  });
});

describe('the bots', () => {
  it('rate a level, and their suggestion can be taken', async () => {
    const { user } = await openCopy(11);
    await inPicker(user, 'Moves', ({ getByRole }) =>
      fill(user, getByRole('spinbutton', { name: 'Moves' }), '3'),
    );

    const { textContent } = await rated();
    expect(textContent).toMatch(/Very hard: bots won \d+% of their games/);
    expect(lastSpoken()).toMatch(/^Very hard/);
    await user.click(button('Use the suggestion'));

    expect(textContent).toContain(`They suggest ${linked().moves} moves`);
    expect(await rated()).toHaveTextContent(/^Medium/);
    expect(screen.queryByRole('button', { name: 'Use the suggestion' })).toBeNull();
  });

  it('are called off by a newer edit', async () => {
    const { user } = await openNew('New level');
    await wait(200);
    await paint(user, 'frost', 'd4');
    expect(FakeWorker.latest.cancelled).toEqual(FakeWorker.latest.started);
    expect(rating()).toHaveTextContent('Checking…');
  });

  it('say so if they cannot be fetched, and can be asked again', async () => {
    const { user } = await openCopy(1);
    await wait(200);
    FakeWorker.latest.onerror();
    vi.stubGlobal('fetch', async () => new Response(''));
    await user.click(await find('button', 'Try again'));
    await eventually(() => expect(rating()).toHaveTextContent('Checking…'));
    expect(await rated()).toHaveTextContent(/^Easy/);
  });
});

it('tests a level at once, keeps the win in its link, and replaces no saved game', async () => {
  const { user, store } = await openCopy(1);
  await inPicker(user, 'Goals', ({ getByRole }) =>
    fill(user, getByRole('spinbutton', { name: 'How many' }), '3'),
  );

  await user.click(button('Test'));
  await find('heading', 'First Light');
  await swap(user, 'e4-e5');
  const result = await inDialog('Level Complete');
  await wait(TIME_TO_SEE);
  const score = shownScore().toLocaleString('en');
  await user.click(result.getByRole('link', { name: 'Back to the editor' }));

  await findEditor();
  expect(linked().win.moves).toHaveLength(1);
  expect(button('Undo')).toHaveAttribute('aria-disabled', 'false');
  expect(store.getSnapshot()).toMatchObject({ inProgress: {}, lastSlot: null });
  expect(store.getSnapshot().profile.totals).toEqual({});
  expect(await rated()).toHaveTextContent(`Friends get ${score} to beat`);

  await paint(user, 'frost', 'd3');
  expect(linked().win).toBeUndefined();
});

describe('a puzzle', () => {
  const lowRows = () => decodeURIComponent(link()).split('/').slice(-2).join('/');

  it('is checked and solved as it is painted', async () => {
    const { user } = await openNew('New puzzle');
    expect(rating()).toHaveTextContent('Paint some gems');

    await paint(user, 'red', 'a1 b1 c1');
    expect(rating()).toHaveTextContent('The gems on a1, b1, and c1 already match');
    await paint(user, 'green', 'c1 d3');
    expect(cell('d3')).toHaveAccessibleName('d3, green, has a problem');
    await user.click(button('Let gems fall'));
    expect(await rated()).toHaveTextContent(/cannot be emptied.*fewer of: red and green/);
    expect(button('Test')).toHaveAttribute('aria-disabled', 'true');

    await paint(user, 'red', 'd1');
    await paint(user, 'green', 'e1 f1');
    expect(await rated()).toHaveTextContent('It can be emptied in 1 move.');
    expect(lowRows()).toBe('......../RRGRGG..');
  });

  it('can be pasted as text, and keeps its name when it is played', async () => {
    const { user } = await openNew('New puzzle');
    await user.type(screen.getByRole('textbox', { name: 'Name' }), 'Tom & Zoë');
    await user.click(button('Paste a board'));
    const dialog = await inDialog('Paste a board');
    async function submit(text) {
      await user.clear(dialog.getByRole('textbox', { name: 'Your board' }));
      await user.paste(text);
      await user.click(dialog.getByRole('button', { name: 'Use this board' }));
    }

    await submit('RRGRGG..');
    expect(dialog.getByRole('alert')).toHaveTextContent('row 2 is missing');
    await submit(`${'……..\r\n'.repeat(7)}r r g r g g . .\r\n`);
    await rated();
    await user.click(button('Test'));

    await eventually(() => {
      FakeWorker.latest.work();
      expect(shownBoard()).toMatch(/RRGRGG\.\.$/);
    });
    expect(screen.getByRole('heading', { name: 'Tom & Zoë' })).toBeVisible();
    await user.click(screen.getByRole('link', { name: 'Back to the editor' }));
    await find('heading', 'Editing Tom & Zoë');
  });
});
