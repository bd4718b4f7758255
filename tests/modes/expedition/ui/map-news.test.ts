import { screen } from '@testing-library/svelte';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { printMove } from '../../../../src/engine/notation';
import { motion } from '../../../../src/kit/animation/motion.svelte';
import { TIME_TO_SEE } from '../../../../src/kit/input/Arrival.svelte';
import { TIME_TO_NOTICE } from '../../../../src/kit/parts/announcer.svelte';
import { CAVES } from '../../../../src/kit/caves/caves';
import { mappedOn, progress } from '../../../../src/modes/expedition/progress';
import { stopsOf } from '../../../../src/modes/expedition/ui/map/journey';
import { pictureOf } from '../../../../src/modes/expedition/ui/map/landmark-art';
import { LANDMARKS, STARS_TO_LIGHT } from '../../../../src/modes/expedition/ui/map/landmarks';
import { beatsOf, describeNews, newsOf } from '../../../../src/modes/expedition/ui/map/moment';
import { addProfiles, EMPTY_PROFILE } from '../../../../src/platform/profile/profile';
import {
  eventually,
  goTo,
  lastSpoken,
  reload,
  renderApp,
  swap,
  wait,
} from '../../../support/screen';
import { lineTo } from '../level-lines';
import { profileWith } from './stars';

const newsFor = (profile, inProgress = null) => newsOf(profile, stopsOf(profile, inProgress));

describe('what is new', () => {
  it('is nothing for stars that came with an earlier release or a backup', () => {
    expect(newsFor(profileWith([3, 2, 3]))).toBeNull();
    expect(newsFor(profileWith([3, 2], { 1: 3, 2: 2 }))).toBeNull();
  });

  it('counts from the last look at the map, however many wins there have been since', () => {
    const win = (profile, score) => {
      const game = { outcome: 'victory', score, state: { level: 1, stars: [20, 30] } };
      return addProfiles(profile, progress.earn({ game, events: [] }, EMPTY_PROFILE, profile));
    };

    expect(mappedOn(win(win(profileWith([1]), 20), 30), 1)).toBe(1);
  });

  it.each([
    ['a first win', [2], { 1: 0 }, '2 new stars! Now lit: The Lantern Gate. On to level 2.'],
    ['a better star on an old level', [2, 1], { 1: 1 }, '1 new star!'],
    [
      'the end of a cave',
      Array(10).fill(1),
      { 10: 0 },
      '1 new star! On to a new cave: Glacier Halls.',
    ],
    [
      'the end of the five caves',
      Array(50).fill(1),
      { 50: 0 },
      '1 new star! Down to a new region: Amethyst Deep.',
    ],
    [
      'the end of a cave of the Deep',
      Array(60).fill(1),
      { 60: 0 },
      '1 new star! On to a new cave: Violet Glacier.',
    ],
    ['the last level', Array(250).fill(1), { 250: 0 }, '1 new star!'],
    [
      'many wins',
      [3, 3, 3, 3],
      { 1: 0, 2: 0, 3: 0, 4: 0 },
      '12 new stars! 3 more landmarks are lit. On to level 5.',
    ],
  ])('is put in words for %s', (_, stars, mapped, words) => {
    expect(describeNews(newsFor(profileWith(stars, mapped)))).toBe(words);
  });

  it('does not take a try at a level that is not reached for a step onwards', () => {
    expect(describeNews(newsFor(profileWith([2, 1], { 1: 1 }), 41))).toBe('1 new star!');
  });
});

describe('the beats', () => {
  function script(stars, mapped) {
    const profile = profileWith(stars, mapped);
    return beatsOf(profile, newsFor(profile))
      .filter(({ type }) => type !== 'look' && type !== 'arrive')
      .map(({ type, spot }) => `${type} ${spot}`);
  }

  it('follow several wins along the path, and light each landmark in its turn', () => {
    expect(script([3, 2, 1, 0, 1], { 3: 0, 5: 0 })).toEqual([
      'star level-3',
      'light landmark-0-1',
      'walk level-5',
      'star level-5',
      'walk level-6',
    ]);
  });

  it.each([50, 100, 150, 200])('walk out of a region after level %i, and into the next', (last) => {
    expect(script(Array(last).fill(1), { [last]: 0 })).toEqual([
      `star level-${last}`,
      `walk foot-${last / 50 - 1}`,
      `walk level-${last + 1}`,
    ]);
  });

  it('leave the marker where it is for an old level', () => {
    expect(script([3, 1], { 1: 1 })).toEqual(['star level-1', 'star level-1']);
  });

  it('show only the last four of a long run of wins', () => {
    const unseen = Object.fromEntries(Array.from({ length: 50 }, (_, at) => [at + 1, 0]));

    expect(script(Array(50).fill(1), unseen).filter((beat) => beat.startsWith('star'))).toEqual(
      [47, 48, 49, 50].map((level) => `star level-${level}`),
    );
  });
});

describe('on the map', () => {
  const NEWS = '2 new stars! Now lit: The Lantern Gate. On to level 2.';
  const tally = () => screen.getByLabelText(/of 750 stars/).getAttribute('aria-label');
  const marked = () => document.querySelector('[aria-current=step]');

  async function arriveAfterWin(speed, profile = profileWith([2], { 1: 0 })) {
    const { store, user } = await renderApp('#/help');
    store.changeSettings({ speed });
    store.addToProfile(profile);
    await goTo('#/expedition');
    return user;
  }

  it('offers the next level at once, while the stars land, a landmark lights and the marker walks', async () => {
    await arriveAfterWin('normal');
    expect(screen.getByText(/^Play level 2:/)).toHaveFocus();
    expect(tally()).toBe('0 of 750 stars');

    await wait(600);
    expect(tally()).toBe('1 of 750 stars');
    expect(lastSpoken()).toBe(NEWS);

    await wait(1500);
    expect(screen.getByText('The Lantern Gate: lit.')).toBeInTheDocument();
    expect(marked()).toHaveAccessibleName(/^Level 1:.*Won, 2 of 3 stars/);

    await wait(2500);
    expect(marked()).toHaveAccessibleName(/^Level 2:.*Open/);
  });

  it('is over sooner at the fast speed', async () => {
    await arriveAfterWin('fast');
    await wait(2400);
    expect(marked()).toHaveAccessibleName(/^Level 2:.*Open/);
  });

  it.each([
    ['at the instant speed', 'instant', false],
    ['under reduced motion', 'normal', true],
  ])('shows and says the same facts still, %s', async (_, speed, isReduced) => {
    const preference = vi.spyOn(motion, 'reduced', 'get').mockReturnValue(isReduced);
    onTestFinished(() => preference.mockRestore());
    await arriveAfterWin(speed);

    expect(tally()).toBe('2 of 750 stars');
    expect(marked()).toHaveAccessibleName(/^Level 2:/);
    expect(screen.getByText(NEWS)).toBeInTheDocument();
    await wait(TIME_TO_NOTICE);
    expect(lastSpoken()).toBe(NEWS);
  });

  describe('after the last level of a region', () => {
    const profile = profileWith(Array(50).fill(1), { 50: 0 });

    it('shows the stars land there, and follows the marker down', async () => {
      await arriveAfterWin('normal', profile);
      expect(marked()).toHaveAccessibleName(/^Level 50:/);

      await wait(4000);
      expect(marked()).toHaveAccessibleName(/^Level 51:.*Open/);
      expect(screen.getByText(/^Play level 51:/)).toHaveFocus();
    });

    it('stays with a player who has taken over', async () => {
      const user = await arriveAfterWin('normal', profile);
      await user.tab();
      await wait(4000);
      expect(screen.getByLabelText(/^Level 50:.*Won/)).toBeInTheDocument();
    });

    it('comes back to the new region, for a player who did not wait', async () => {
      await arriveAfterWin('normal', profile);
      await goTo('#/help');
      await goTo('#/expedition');
      expect(marked()).toHaveAccessibleName(/^Level 51:/);
    });

    it('opens in the new region when nothing moves', async () => {
      await arriveAfterWin('instant', profile);
      expect(marked()).toHaveAccessibleName(/^Level 51:/);
    });
  });

  it('follows a win that was played, and does not come again after a reload', async () => {
    const { address, steps } = lineTo('victory', 1);
    const { user, store } = await renderApp(address);
    for (const { move } of steps) await swap(user, printMove(move));
    await wait(TIME_TO_SEE);
    await goTo(screen.getByRole('link', { name: 'To the map' }).hash);
    expect(screen.getByText(/new stars?! Now lit/)).toBeInTheDocument();

    await reload(store);
    await eventually(() => screen.getByText(/^Play level 2:/));
    expect(screen.queryByText(/new star/)).toBeNull();
  });
});

// A browser shows nothing, and says nothing, when an image has a fault in it.
it.each(CAVES)('paints a landmark for every step of the $id', (cave) => {
  const pictures = LANDMARKS[CAVES.indexOf(cave)].map(pictureOf);

  expect(pictures).toHaveLength(STARS_TO_LIGHT.length);
  expect(pictures.join().match(/NaN|Infinity|undefined|#/)).toBeNull();
});
