import { screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { suggestMove } from '../../../../src/engine/hint';
import { CONTENT } from '../../../../src/modes/battle/content';
import { SECOND_KIT_ROOM } from '../../../../src/modes/battle/progress';
import { depthText } from '../../../../src/modes/battle/text/entries';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { entry } from '../../../../src/modes/battle/rules/rulebook';
import { t } from '../../../../src/platform/language/t';
import { earningsOf } from '../../../../src/platform/profile/earnings';
import { addProfiles, EMPTY_PROFILE } from '../../../../src/platform/profile/profile';
import { eventually, wait } from '../../../support/screen';
import { arriveAt, dialog, heading } from './between-fights';
import { after, fightAt, withEnemies, withHero, withRoom, withRun } from './positions';
import { button, renderRun } from './render-run';
import { LAST_FLOOR, lostRun, reached, wonDownTo, wonRun } from './rooms';

const epilogue = () => screen.getByRole('region', { name: 'Epilogue' });
const newGame = (setup) => ({ type: 'NEW_GAME', answers: { setup } });
const ROOMS = LAST_FLOOR + 1;
const [, SECOND_KIT, THIRD_KIT] = CONTENT.classes[0].kits.map(({ name }) => t(name));

/** The ending of a run, with the profile as that run left it. */
function arriveAtEnd(game, before = EMPTY_PROFILE) {
  const events = [{ type: 'runEnded', classId: 'mage', depth: 0, outcome: game.outcome }];
  const earned = earningsOf(before, { game, events, ends: true }, '2026-03-14');
  return arriveAt(game, {}, addProfiles(before, earned));
}

const givenUpIn = (room) => after(fightAt('quarry', { floor: room - 1 }), { type: 'finish' });

it('shows the build, the best combo and the last blow of a win', async () => {
  const won = wonRun();
  const tally = { ...won.state.run.tally, bestCombo: { id: 'starfall', damage: 88 } };
  const { press } = await arriveAt(withRun(won, { tally }));
  expect(heading('Victory')).toHaveFocus();
  expect(screen.getByRole('img', { name: `Reached room ${ROOMS} of ${ROOMS}` })).toBeVisible();
  expect(epilogue()).toHaveTextContent(`${tally.lastBlow.amount} damage from Fire Bolt.`);
  expect(epilogue()).toHaveTextContent('Best combo. Starfall, for 88 damage.');
  expect(button('Your abilities and relics')).toHaveAccessibleName(
    /Fire Bolt, .* and Focusing Lens/,
  );

  await press('Your abilities and relics');
  expect(dialog('Your hero')).toBeInTheDocument();
});

it('says what a first win opened, and leads there', async () => {
  const { app, press } = await arriveAtEnd(wonRun());
  const { name, text } = depthText(CONTENT.depths[0]);
  expect(epilogue()).toHaveTextContent(`Unlocked: depth 1, ${name}. ${text}`);
  for (const kit of [SECOND_KIT, THIRD_KIT])
    expect(epilogue()).toHaveTextContent(`Unlocked: the ${kit} kit.`);
  expect(epilogue()).not.toHaveTextContent('Next to unlock');
  await press('Try depth 1');
  expect(app.send).toHaveBeenCalledExactlyOnceWith(newGame('mage 1 1'));
});

it('says that a run which reached act 3 opened the second kit, and leads there', async () => {
  const { app, press } = await arriveAtEnd(givenUpIn(SECOND_KIT_ROOM));
  expect(epilogue()).toHaveTextContent(`Unlocked: the ${SECOND_KIT} kit.`);
  await press(`Try the ${SECOND_KIT} kit`);
  expect(app.send).toHaveBeenCalledExactlyOnceWith(newGame('mage 0 2'));
});

it.each([
  [SECOND_KIT_ROOM - 2, `${SECOND_KIT} kit. Reach act 3 as the Mage. Your best is 2 rooms short.`],
  [ROOMS - 1, `${THIRD_KIT} kit and depth 1. Win a run as the Mage. Your best is 1 room short.`],
  [ROOMS, `${THIRD_KIT} kit and depth 1. Win a run as the Mage. You have reached the last boss.`],
])('says what is nearest to being opened, after a best of room %i', async (best, words) => {
  await arriveAtEnd(givenUpIn(2), reached(best));
  expect(epilogue()).toHaveTextContent(`Next to unlock: the ${words}`);
});

it('opens nothing with a win at an old depth, and points to the deepest', () => {
  renderRun(wonRun(), {}, wonDownTo(3));
  expect(epilogue()).not.toHaveTextContent('Unlocked');
  expect(epilogue()).toHaveTextContent('Next to unlock: depth 5. Win at depth 4 as the Mage.');
  expect(button('Try')).toHaveTextContent('Try depth 4');
});

it('points to another class once the last depth is won', async () => {
  const last = CONTENT.depths.length;
  const { app, press } = await arriveAt(wonRun(last), {}, wonDownTo(last));
  await press('Try the Warrior at depth 0');
  expect(app.send).toHaveBeenCalledWith(newGame('warrior'));
});

it('says that a depth not yet open earned nothing', () => {
  renderRun(wonRun(4));
  expect(heading('Trial won')).toHaveAccessibleDescription(
    /lies in shards\. A trial run unlocks nothing\.$/,
  );
  expect(screen.queryByText(/has won at depth/)).toBeNull();
  expect(epilogue()).toHaveTextContent(
    'The Mage has not reached depth 4 yet, so this run earns no',
  );
  expect(epilogue()).not.toHaveTextContent('Unlocked');
  expect(button('Try')).toHaveTextContent('Try depth 0');
});

it('ends in defeat, says where and by what, and offers the same again', async () => {
  const { app, press } = await arriveAt(lostRun());
  expect(heading('Defeat')).toHaveFocus();
  expect(heading('Defeat')).toHaveAccessibleDescription('The Mage fell in room 4: Tide Pool.');
  expect(epilogue()).toHaveTextContent(
    /The last blow. \d+ damage from the Quartz Urchin’s Spines./,
  );
  expect(epilogue()).toHaveTextContent(t(entry(CONTENT.enemies, 'urchin').advice));
  await press('Try again');
  expect(app.send).toHaveBeenCalledWith(newGame('mage'));
});

it('blames an enemy that burst as it fell, and not one that still stands', async () => {
  const start = withHero(withEnemies(fightAt('fen'), { health: 1 }), { health: 1 });
  await arriveAt(after(start, { type: 'cast', ability: 'fire-bolt', target: 2 }));
  expect(epilogue()).toHaveTextContent('damage from the Sulphur Puff’s Volatile.');
  expect(epilogue()).toHaveTextContent('Next time, against the Sulphur Puff');
});

it('names the enemy that lights fuses, after a death by one', async () => {
  const start = withHero(withEnemies(fightAt('candle-hall'), { health: 90 }), { health: 1 });
  const fuses = start.board.map(({ id }) => ({ tile: id, turns: 1, damage: 7, owner: 2 }));
  const move = suggestMove(battle, start);
  await arriveAt(after(withRoom(start, { fuses }), { type: 'swap', move }));
  expect(epilogue()).toHaveTextContent('7 damage from a fuse, while fighting the Cinder Imp.');
  expect(epilogue()).toHaveTextContent('Next time, against the Cinder Imp');
});

it('invents no blow for a run that was given up', () => {
  const tally = lostRun().state.run.tally;
  renderRun(after(withRun(fightAt('quarry'), { tally }), { type: 'finish' }));
  expect(heading('Defeat')).toHaveAccessibleDescription('The Mage gave up in room 2: The Quarry.');
  expect(epilogue()).not.toHaveTextContent('The last blow');
});

it('leads to the hero screen, but not from a press made before it was seen', async () => {
  const { user, app } = renderRun(wonRun());
  await user.click(button('New run'));
  expect(app.send).not.toHaveBeenCalled();
  await wait(2000);
  await user.click(button('New run'));
  expect(app.send).toHaveBeenCalledExactlyOnceWith(newGame(undefined));
});

it.each([2, 3])('gives a link that names the rules of the run’s start, %i', async (rules) => {
  const { press } = await arriveAt({ ...wonRun(), rules });
  await press('Share');
  await press('Share this run');
  const link = await eventually(() => screen.getByRole('textbox', { name: 'Link to this run' }));
  expect(link.value).toMatch(new RegExp(`v=${rules}&.*class=mage`));
});
