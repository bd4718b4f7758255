/** The aim chart as the fight's components read it, with the previews that go with its state. */
import { untrack } from 'svelte';
import { aimMachine, type AimEvent } from '../../../../../machines/battle/aim';
import type { Cell } from '../../../../engine/board';
import { announce } from '../../../../kit/parts/announcer.svelte';
import { focusBoard } from '../../../../kit/play/shortcuts';
import type { Session } from '../../../../kit/session/session.svelte';
import { spawnChart } from '../../../../kit/session/spawn-chart';
import { t } from '../../../../platform/language/t';
import { cellsAimedAt } from '../../rules/aim';
import type { CastPreview } from '../../rules/preview';
import { floorOf, isAlive, type BattleGame, type CombatantId } from '../../rules/state';
import { handOf, previewCast } from '../../view';
import { battleGameOf } from '../battle-game';
import { motionFirst } from '../effects/motion-first.svelte';
import { choiceInWords } from '../speech';

/** One of the chart's events, before the facts of the fight are added to it. */
type Intent =
  | { readonly type: 'PRESS'; readonly place: number }
  | { readonly type: 'POINT' | 'PICK'; readonly cell: Cell }
  | Extract<AimEvent, { type: 'HOVER' | 'UNHOVER' | 'CONFIRM' | 'CANCEL' | 'RESTED' }>;

export interface Aim {
  /** The game as it last stood at rest, so that nothing flickers through a cascade. */
  readonly settled: BattleGame;
  /** One for each ability in hand, not yet aimed. */
  readonly previews: readonly CastPreview[];
  /** The place in the hand of the ability that has been pressed. */
  readonly chosen: number | null;
  /** The chosen ability at its aim, or else the one under the mouse. */
  readonly shown: CastPreview | undefined;
  /** While it is, a cell of the board is an aim and not a gem to swap. */
  readonly isAiming: boolean;
  readonly cell: Cell | null;
  /** The mouse's events, which are not spoken. */
  send(event: Intent): void;
  /** The player's own acts. What then stands chosen is spoken. */
  act(event: Intent): void;
  target(enemy: CombatantId): void;
  targetNext(): void;
}

export function createAim(session: Session): Aim {
  const isAtRest = $derived(session.turnSnapshot.hasTag('ready'));
  let lastSettled = battleGameOf(session);
  const settled = $derived.by(() => {
    const game = battleGameOf(session);
    const isNewRoom = floorOf(game.state.map) !== floorOf(lastSettled.state.map);
    if (isNewRoom || isAtRest) lastSettled = game;
    return lastSettled;
  });
  const previews = $derived(handOf(settled.state).map(({ id }) => previewCast(settled, id)));

  const chart = spawnChart(session, aimMachine);
  const place = $derived(chart.current.context.place);
  const isAiming = $derived(chart.current.matches('aiming'));
  const cell = $derived(isAiming ? chart.current.context.cell : null);
  const chosen = $derived(chart.current.hasTag('chosen') ? place : null);
  const isShown = $derived(isAtRest && chart.current.hasTag('shown'));
  const shown = $derived.by(() => {
    const preview = isShown ? previews.at(place) : undefined;
    if (!preview || cell === null) return preview;
    return previewCast(settled, preview.ability.id, undefined, cell);
  });

  function takesAim(place: number): boolean {
    const preview = previews.at(place);
    return !!preview?.needsAim && preview.refusal === null;
  }

  function send(event: Intent): void {
    if (event.type === 'PRESS') chart.send({ ...event, isAtRest, takesAim: takesAim(event.place) });
    else if ('cell' in event) {
      const shape = previews.at(place)?.ability.aim ?? 'cell';
      chart.send({ ...event, cells: cellsAimedAt(settled.board, shape, event.cell) });
    } else chart.send(event);
  }

  function describeChosen(): void {
    if (shown && chosen !== null) announce(choiceInWords(settled.board, shown, cell));
  }

  function act(event: Intent): void {
    if (!isAtRest && event.type === 'PRESS') session.send({ type: 'HURRY' });
    const wasAiming = isAiming;
    send(event);
    if (wasAiming && event.type === 'CANCEL') announce(t('No longer aiming.'));
    describeChosen();
  }

  function target(enemy: CombatantId): void {
    session.send({ type: 'COMMAND', command: { type: 'target', target: enemy } });
    describeChosen();
  }

  chart.on('cast', ({ place, cell }) => {
    const cast = { type: 'cast', ability: previews[place].ability.id } as const;
    session.send({ type: 'COMMAND', command: cell === null ? cast : { ...cast, aim: cell } });
  });

  $effect(() => {
    const accepted = session.turn.on('accepted', ({ command }) => {
      if (command.type !== 'target') chart.send({ type: 'ACCEPTED' });
    });
    return () => accepted.unsubscribe();
  });

  $effect(() => {
    if (!isAtRest) return;
    untrack(() => {
      if (!chart.current.matches('waiting')) return;
      const isOver = settled.state.run.phase !== 'fighting';
      act(isOver ? { type: 'CANCEL' } : { type: 'RESTED', takesAim: takesAim(place) });
    });
  });

  $effect(() => {
    if (!isAiming) return;
    untrack(() => {
      // Picking the selected gem again drops it.
      if (session.selected !== null) session.send({ type: 'PICK', cell: session.selected });
      focusBoard();
    });
  });

  const onScreen = motionFirst(session, () => ({ chosen, shown }));

  return {
    get settled() {
      return settled;
    },
    get previews() {
      return previews;
    },
    get chosen() {
      return onScreen().chosen;
    },
    get shown() {
      return onScreen().shown;
    },
    get isAiming() {
      return isAiming;
    },
    get cell() {
      return cell;
    },
    send,
    act,
    target,
    targetNext() {
      const { room } = battleGameOf(session).state;
      const living = room.enemies.filter(isAlive);
      const next = living.find(({ id }) => id > room.target) ?? living.at(0);
      if (next) target(next.id);
    },
  };
}
