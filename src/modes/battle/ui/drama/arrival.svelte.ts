import { getContext, setContext } from 'svelte';
import type { Session } from '../../../../kit/session/session.svelte';
import { battleGameOf } from '../battle-game';

/** In milliseconds, at any speed, since it holds nothing up. */
export const ENTRANCE = 2500;

/** The shares of the entrance at which the boss's feet land, which are those of its drums. */
export const STRIDES = [350, 650, 950].map((time) => time / ENTRANCE);

const ARRIVAL = Symbol('arrival');

/**
 * Call it as a fight comes on screen. A boss arrives only if the step that began the fight has just
 * been taken, and so not after a reload.
 */
export function watchArrival(session: () => Session): void {
  const { events } = session().turnSnapshot.context;
  const isBoss = battleGameOf(session()).state.room.kind === 'boss';
  let isArriving = $state(isBoss && events.some(({ type }) => type === 'fightStarted'));
  setContext(ARRIVAL, () => isArriving);

  $effect(() => {
    if (!isArriving) return;
    const timer = setTimeout(() => (isArriving = false), ENTRANCE);
    return () => clearTimeout(timer);
  });
}

export const useArrival = (): (() => boolean) => getContext(ARRIVAL) ?? (() => false);
