import { awaitsPlayer } from '../../../machines/turn';
import type { Settings } from '../../progress/settings';
import type { Move } from '../../rules/board';
import type { Mode } from '../../rules/mode';
import type { GameRecord } from '../../rules/record';
import { positionsOf } from '../../share/recount';
import type { Session } from '../session/session.svelte';
import { startSandbox } from './sandbox';

/** Long enough to see which move is coming. */
export const PAUSE_BETWEEN_MOVES = 450;

export interface Playback {
  readonly session: Session;
  readonly length: number;
  /** How many moves have been made, the one being played out included. */
  readonly position: number;
  readonly playing: boolean;
  readonly atRest: boolean;
  readonly nextMove: Move | null;
  toggle(): void;
  step(): void;
  seek(position: number): void;
}

/** Call it while a component is being set up. It stops when the component goes. */
export function startPlayback(mode: Mode, record: GameRecord, settings: () => Settings): Playback {
  const swaps = record.commands.filter((command) => command.type === 'swap');
  const positions = [...positionsOf(mode, record)];
  const session = startSandbox(mode, positions[0], settings);
  const position = $derived(session.game.moves);
  const atRest = $derived(awaitsPlayer(session.snapshot));
  let started = $state(false);
  const playing = $derived(started && position < swaps.length);

  const load = (index: number): void => session.send({ type: 'LOAD', game: positions[index] });

  function advance(): void {
    const command = swaps[position];
    if (!atRest) load(position);
    if (command) session.send({ type: 'COMMAND', command });
  }

  $effect(() => {
    if (!playing || !atRest) return;
    const timer = setTimeout(advance, PAUSE_BETWEEN_MOVES);
    return () => clearTimeout(timer);
  });
  $effect(() => session.stop);

  return {
    session,
    length: swaps.length,
    get position() {
      return position;
    },
    get playing() {
      return playing;
    },
    get atRest() {
      return atRest;
    },
    get nextMove() {
      return swaps[position]?.move ?? null;
    },
    toggle() {
      started = !playing;
      if (position === swaps.length) load(0);
    },
    step() {
      started = false;
      advance();
    },
    seek(index) {
      started = false;
      load(Math.min(swaps.length, Math.max(0, index)));
    },
  };
}
