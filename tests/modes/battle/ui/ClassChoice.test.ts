import { render, screen, within } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { expect, it, vi } from 'vitest';
import { CONTENT } from '../../../../src/modes/battle/content';
import { SECOND_KIT_ROOM } from '../../../../src/modes/battle/progress';
import { depthText, relicText } from '../../../../src/modes/battle/text/entries';
import ClassChoice from '../../../../src/modes/battle/ui/ClassChoice.svelte';
import { t } from '../../../../src/platform/language/t';
import { EMPTY_PROFILE } from '../../../../src/platform/profile/profile';
import { find, renderApp } from '../../../support/screen';
import { button } from './render-run';
import { reached, wonDownTo } from './rooms';

const [, SECOND_KIT, THIRD_KIT] = CONTENT.classes[0].kits.map(({ name }) => t(name));

function renderChoice(profile) {
  const app = { profile, send: vi.fn(), store: { read: async () => ({ records: new Map() }) } };
  render(ClassChoice, { app });
  return { app, user: userEvent.setup({ delay: null }) };
}

const radio = (start) => screen.getByRole('radio', { name: (name) => name.startsWith(start) });
const answer = (setup) => ({ type: 'ANSWER', answers: { setup } });

it('offers each class and the other modes, and starts a run on one press', async () => {
  const { user } = await renderApp('#/battle');
  expect(screen.getByRole('heading', { name: 'Choose your hero' })).toHaveFocus();
  expect(button('Mage')).toHaveTextContent('Elemental Burst');
  expect(button('Rogue')).toHaveTextContent('Assassinate');
  expect(screen.getByRole('link', { name: 'Arcade' })).toHaveAttribute('href', '#/classic');

  await user.click(button('Warrior'));
  expect(await find('button', /^Shield Bash/)).toBeInTheDocument();
});

it('shows a newcomer how each class plays, and no kit, depth or lock', () => {
  renderChoice(EMPTY_PROFILE);
  const heroes = within(screen.getByRole('group', { name: 'Heroes' })).getAllByRole('button');
  expect(heroes).toHaveLength(CONTENT.classes.length);
  CONTENT.classes.forEach(({ summary }, at) => expect(heroes[at]).toHaveTextContent(t(summary)));
  expect(screen.queryByText(/kit|depth|unlock/i)).toBeNull();
});

it('offers the second kit, and no depth, to a class that has reached act 3', async () => {
  const { user, app } = renderChoice(reached(SECOND_KIT_ROOM));
  expect(screen.getAllByRole('button', { name: /^Kit/ })).toHaveLength(1);
  await user.click(button('Kit of the Mage'));
  expect(screen.queryByRole('group', { name: 'Depth' })).toBeNull();
  expect(radio(THIRD_KIT)).toBeDisabled();
  expect(radio(THIRD_KIT)).toHaveAccessibleName(/Win a run as the Mage to unlock it/);

  await user.click(radio(SECOND_KIT));
  await user.click(button(`Start: ${SECOND_KIT}`));
  expect(app.send).toHaveBeenCalledExactlyOnceWith(answer('mage 0 2'));
});

it('shows a winner each handicap, what is locked, and how to open it', async () => {
  const { user } = renderChoice(wonDownTo(0));
  await user.click(button('Kit and depth of the Mage'));
  expect(radio('Depth 1:')).toBeChecked();
  CONTENT.depths.slice(1).forEach((depth, at) => {
    const locked = radio(`Depth ${at + 2}:`);
    expect(locked).toBeDisabled();
    expect(locked.closest('label')).toHaveTextContent(
      `${depthText(depth).text} Win at depth ${at + 1} to unlock it.`,
    );
  });
});

it('starts each class at the depth that it shows, its deepest', async () => {
  const { user, app } = renderChoice(wonDownTo(2));
  expect(button('Kit and depth of the Mage')).toHaveTextContent('Depth 3');
  await user.click(button('Mage'));
  expect(app.send).toHaveBeenLastCalledWith(answer('mage 3 1'));
  await user.click(button('Rogue'));
  expect(app.send).toHaveBeenLastCalledWith(answer('rogue'));
});

it('starts with any kit and depth that wins have opened', async () => {
  const { user, app } = renderChoice(wonDownTo(2));
  await user.click(button('Kit and depth of the Mage'));
  expect(radio('Depth 2')).toHaveAccessibleName(/Won/);
  expect(radio('Depth 4')).toBeDisabled();

  expect(radio(THIRD_KIT)).toHaveAccessibleName(/New each run/);
  await user.click(radio(THIRD_KIT));
  await user.click(radio('Depth 1:'));
  await user.click(button(`Start: ${THIRD_KIT}, depth 1`));
  expect(app.send).toHaveBeenCalledExactlyOnceWith(answer('mage 1 3'));
});

it('shows in the compendium what has been met, and only counts the rest', async () => {
  const met = ['enemy:beetle', 'enemy:lich', 'relic:hourglass', 'ability:slash'];
  met.push('combo:prismatic-ruin', 'event:hermit');
  const bests = Object.fromEntries(met.map((name) => [`met:${name}`, 1]));
  const { user } = renderChoice({ ...EMPTY_PROFILE, bests });
  await user.click(button('Compendium'));
  const chapters = within(screen.getByRole('group', { name: 'Chapters' }));

  for (const [name, words] of [
    ['Enemies', 'Shard Beetle'],
    ['Bosses', 'Prism Lich'],
    ['Relics', relicText('hourglass')],
    ['Abilities', 'Slash Warrior'],
    ['Combos', 'Prismatic Ruin Prism Lich'],
    ['Events', 'The Hermit'],
  ]) {
    const tab = button(name, chapters);
    await user.click(tab);
    const chapter = screen.getByRole('region', { name });
    const [, total] = tab.textContent.match(/1 of (\d+)/);
    expect(within(chapter).getByRole('article')).toHaveTextContent(words);
    expect(chapter).toHaveTextContent(`${total - 1} still to find.`);
  }
});
