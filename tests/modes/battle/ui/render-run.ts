import { render, screen, within } from '@testing-library/svelte';
import { vi } from 'vitest';
import { APP } from '../../../../src/kit/app';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { REFUSALS } from '../../../../src/modes/battle/text/refusals';
import BattleScreen from '../../../../src/modes/battle/ui/BattleScreen.svelte';
import { EARNED } from '../../../../src/modes/battle/ui/fight/earned.svelte';
import { IDEA_IDS } from '../../../../src/modes/battle/ui/fight/ideas';
import { LESSON } from '../../../../src/modes/battle/ui/fight/lesson';
import { EMPTY_PROFILE } from '../../../../src/platform/profile/profile';
import { addProblemWords } from '../../../../src/platform/words/problems';
import { TILE_LESSONS } from '../../../support/lessons';
import { rest, sessionOn, useFakeTime, wait } from '../../../support/screen';

// The app does this as it fetches the screens.
addProblemWords(REFUSALS);

/** All that a fight teaches, or shows only once it has been earned. */
export const TAUGHT = [LESSON, ...Object.values(EARNED), ...IDEA_IDS, ...TILE_LESSONS];

/** The Battle screen on a given position, with a real session and a stand-in for the shell. */
export function renderRun(game, settings = {}, profile = EMPTY_PROFILE) {
  const user = useFakeTime();
  const session = sessionOn(game, {
    mode: battle,
    settings: { speed: 'instant', hint: 'never', seen: TAUGHT, ...settings },
  });
  const stored = { inProgress: {}, settings: session.settings };
  const app = {
    settings: session.settings,
    profile,
    snapshot: { hasTag: () => false, context: {} },
    send: vi.fn(),
    store: {
      changeSettings: vi.fn(),
      getSnapshot: () => stored,
      subscribe: vi.fn(),
      read: async () => ({ records: new Map() }),
    },
  };
  render(BattleScreen, { props: { app, session }, context: new Map([[APP, app]]) });
  return { user, session, app };
}

/** Milliseconds. A cast's first frame starts its motion, and the next brings the words. */
export const A_FRAME = 20;

export const region = (name) => within(screen.getByRole('region', { name }));

/** The first button whose name starts like this. */
export const button = (start, scope = screen) =>
  scope.getAllByRole('button', { name: (name) => name.startsWith(start) })[0];

export async function settle() {
  await wait(5);
  await rest();
}
