/** Gives the app chart its real address bar, page, storage and worker. */
import { createActor, fromCallback, fromPromise } from 'xstate';
import { appMachine, type AppActor } from '../../machines/app';
import { replayMachine } from '../../machines/replay';
import { localDay } from '../engine/calendar';
import { parseRoute } from '../platform/links/routes';
import { createPacer } from '../platform/session/pacer';
import { sessionLogic, type DelayOf } from '../platform/session/session';
import type { Store } from '../platform/storage/store';
import { provideWorker } from '../platform/worker/ask';
import { address } from './address';
import { openGame, type FetchScreens } from './open-game';
import { visibility } from './visibility';

provideWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

/** Not yet started. */
export function createApp(store: Store, delayOf: DelayOf, fetchScreens: FetchScreens): AppActor {
  const pacer = createPacer();
  const session = sessionLogic(pacer, delayOf);
  const logic = appMachine.provide({
    actors: {
      address,
      visibility,
      claim: fromCallback(() => store.release),
      openGame: fromPromise(({ input, signal }) =>
        openGame({ ...input, store, signal }, fetchScreens),
      ),
      session,
      replay: replayMachine.provide({ actors: { session } }),
    },
  });
  return createActor(logic, {
    input: { route: parseRoute(location.hash), today: localDay(new Date()) },
    clock: pacer,
    logger: (error) => console.error(error),
  });
}
