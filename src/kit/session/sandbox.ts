/** Second boards in the app's actor tree. Open one as a component starts, and it goes with it. */
import { onDestroy } from 'svelte';
import type { ReplayActor, ReplayInput } from '../../../machines/replay';
import type { Game } from '../../engine/game';
import type { Mode } from '../../engine/mode';
import type { GameRecord } from '../../engine/record';
import { positionsOf } from '../../platform/links/recount';
import { sandboxInput } from '../../platform/session/session';
import { useApp } from '../app';
import { viewSession, type Session } from './session.svelte';

export function openPosition(mode: Mode, game: Game): Session {
  const app = useApp();
  const input = sandboxInput(mode, game);
  app.send({ type: 'OPEN_POSITION', input });
  onDestroy(() => app.send({ type: 'CLOSE_SANDBOX', input }));

  const { position } = app.actor.getSnapshot().children;
  if (!position) throw new Error('The position could not be set up.');
  return viewSession(position, () => app.settings);
}

export function openReplay(mode: Mode, record: GameRecord): [ReplayActor, Session] {
  const app = useApp();
  const swaps = record.commands.filter((command) => command.type === 'swap');
  const games = [...positionsOf(mode, record)];
  const input: ReplayInput = {
    session: sandboxInput(mode, games[0]),
    length: swaps.length,
    gameAfter: (moves) => games[moves],
    swapAfter: (moves) => swaps[moves],
  };
  app.send({ type: 'OPEN_REPLAY', input });
  onDestroy(() => app.send({ type: 'CLOSE_SANDBOX', input }));

  const { replay } = app.actor.getSnapshot().children;
  const session = replay?.getSnapshot().children.session;
  if (!replay || !session) throw new Error('The replay could not be set up.');
  return [replay, viewSession(session, () => app.settings)];
}
