import { render, screen, waitFor } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import type { BotName } from '../../../src/coach/bot/bots';
import { reviewGame } from '../../../src/coach/review';
import Coach from '../../../src/coach/ui/Coach.svelte';
import CoachTeaser from '../../../src/coach/ui/CoachTeaser.svelte';
import { describeTally } from '../../../src/coach/ui/grade-words';
import '../../../src/coach/ui/on-demand';
import type { GameHistory } from '../../../src/engine/journal';
import { gameRecordOf } from '../../../src/platform/session/game-record';
import { readOnlyStore } from '../../pages/replay/fake-store';
import { playedGame } from '../../platform/links/games';
import { appContext } from '../../support/screen';
import { FakeWorker } from './fake-worker';

let workers: FakeWorker[];

beforeEach(() => {
  workers = [];
  vi.stubGlobal(
    'Worker',
    class extends FakeWorker {
      constructor() {
        super();
        workers.push(this);
      }
    },
  );
});

const teaser = (name: string | RegExp = /^Coach/) => screen.findByRole('button', { name });

/** The last review is kept, so each test has a seed of its own. */
async function historyOf(seed: string, bot: BotName = 'random'): Promise<GameHistory> {
  const { game, record } = await playedGame('zen', seed, { bot, moves: 5 });
  const commands = [...record.commands];
  return {
    game,
    origin: { ranked: true },
    length: commands.length,
    commands: async () => commands,
  };
}

async function show(journal: GameHistory) {
  const onopen = vi.fn();
  const view = render(CoachTeaser, {
    props: { journal, disabled: false, onopen },
    context: appContext(readOnlyStore()),
  });
  await waitFor(() => expect(workers).toHaveLength(1), { timeout: 10_000 });
  return { ...view, onopen };
}

async function openCoach(journal: GameHistory) {
  const props = { record: await gameRecordOf(journal), onclose() {} };
  return render(Coach, { props, context: appContext(readOnlyStore()) });
}

test('leads with the counts and the best move, and the dialog shows the same review', async () => {
  const journal = await historyOf('q8');
  const { mode, record } = await playedGame('zen', 'q8', { bot: 'random', moves: 5 });
  const { tally, highlight } = reviewGame(mode, record);
  await show(journal);
  await teaser('Coach Looking over your moves…');

  workers[0].work();
  await teaser(
    new RegExp(
      `^Coach ${describeTally(tally)} ?. Your best was move ${highlight!.game.moves + 1}$`,
    ),
  );
  await openCoach(journal);
  expect(screen.getByRole('img', { name: /^Score over time/ })).toBeVisible();
  expect(workers[0].started).toHaveLength(1);
});

test('a dialog opened early joins the review, and closing it leaves that running', async () => {
  const journal = await historyOf('early');
  await show(journal);
  (await openCoach(journal)).unmount();
  await teaser();
  expect(workers[0].started).toHaveLength(1);
  expect(workers[0].cancelled).toEqual([]);

  workers[0].work();
  await teaser(/^Coach \d best/);
});

test('leaving drops the job, and coming back starts another', async () => {
  const journal = await historyOf('left');
  (await show(journal)).unmount();
  await waitFor(() => expect(workers[0].cancelled).toHaveLength(1));
  await openCoach(journal);
  expect(workers[0].started).toHaveLength(2);
});

test('counts a flawless game', async () => {
  await show(await historyOf('flawless', 'planner'));
  workers[0].work();
  await teaser(/^Coach 5 best, 0 good, 0 slips, 0 blunders/);
});

test('says that the review failed, and the dialog tries again', async () => {
  const journal = await historyOf('failed');
  await show(journal);
  workers[0].onerror();
  await teaser('Coach Could not be downloaded. Try again');

  await openCoach(journal);
  workers[1].work();
  await teaser(/^Coach \d best/);
});

test('says so when the moves cannot be read', async () => {
  const journal = { ...(await historyOf('lost')), commands: async () => [] };
  render(CoachTeaser, {
    props: { journal, disabled: false, onopen() {} },
    context: appContext(readOnlyStore()),
  });
  await teaser('Coach Could not review this game');
});

test('opens the coach unless it is disabled', async () => {
  const { onopen, rerender } = await show(await historyOf('pressed'));
  await userEvent.click(await teaser());
  await rerender({ disabled: true });
  expect(await teaser()).toHaveAttribute('aria-disabled', 'true');
  await userEvent.click(await teaser());
  expect(onopen).toHaveBeenCalledOnce();
  expect(workers[0].cancelled).toEqual([]);
});
