import { render, screen, within } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { expect, it, vi } from 'vitest';
import { CONTENT } from '../../../../src/modes/battle/content';
import { depthText, relicText } from '../../../../src/modes/battle/text/entries';
import ClassChoice from '../../../../src/modes/battle/ui/ClassChoice.svelte';
import { EMPTY_PROFILE } from '../../../../src/platform/profile/profile';
import { find, renderApp } from '../../../support/screen';
import { button } from './render-run';
import { wonDownTo } from './rooms';

function renderChoice(profile) {
  const app = { profile, send: vi.fn() };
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

it('shows a newcomer each handicap, what is locked, and how to open it', async () => {
  const { user } = renderChoice(EMPTY_PROFILE);
  await user.click(button('Kit and depth of the Mage'));
  expect(radio('Depth 0')).toBeChecked();
  expect(radio('Pyromancer')).toBeDisabled();
  expect(radio('Pyromancer')).toHaveAccessibleName(/Win a run as the Mage to unlock it/);

  const locked = screen.getAllByRole('radio').slice(-CONTENT.depths.length);
  CONTENT.depths.forEach((depth, above) => {
    expect(locked[above]).toBeDisabled();
    expect(locked[above].closest('label')).toHaveTextContent(
      `${depthText(depth).text} Win at depth ${above} to unlock it.`,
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

  await user.click(radio('Pyromancer'));
  await user.click(radio('Depth 1:'));
  await user.click(button('Start: Pyromancer, depth 1'));
  expect(app.send).toHaveBeenCalledExactlyOnceWith(answer('mage 1 2'));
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
