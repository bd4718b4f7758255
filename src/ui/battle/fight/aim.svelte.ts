/** What the player is about to do in a fight: which ability is chosen, and at whom. */
import { previewLines } from '../../../content/text/preview';
import { handOf, previewCast } from '../../../modes/battle-view';
import type { CastPreview } from '../../../rules/combat/preview';
import { isAlive, type BattleGame, type CombatantId } from '../../../rules/combat/state';
import { announce } from '../../parts/announcer.svelte';
import type { Session } from '../../session/session.svelte';
import { battleGameOf } from '../battle-game';

export interface Aim {
  /** The game as it last stood at rest, so that nothing flickers through a cascade. */
  readonly settled: BattleGame;
  /** One for each ability in hand. */
  readonly previews: readonly CastPreview[];
  /** The ability that one more press will cast. */
  readonly chosen: CastPreview | undefined;
  /** The chosen ability, or else the one under the mouse. */
  readonly shown: CastPreview | undefined;
  /** The first press shows what the ability in that place would do, and the second casts it. */
  press(place: number): void;
  cast(): void;
  hover(place: number | null): void;
  cancel(): void;
  target(enemy: CombatantId): void;
  targetNext(): void;
}

export function createAim(session: Session): Aim {
  let chosen = $state<number | null>(null);
  let hovered = $state<number | null>(null);
  let lastSettled = battleGameOf(session);
  const settled = $derived.by(() => {
    const game = battleGameOf(session);
    const isNewFight = game.state.run.fight !== lastSettled.state.run.fight;
    if (isNewFight || session.turnSnapshot.hasTag('ready')) lastSettled = game;
    return lastSettled;
  });
  const previews = $derived(handOf(settled.state).map(({ id }) => previewCast(settled, id)));
  const previewAt = (place: number | null): CastPreview | undefined =>
    place === null ? undefined : previews[place];

  function cancel(): void {
    chosen = hovered = null;
  }

  function describeChosen(): void {
    const preview = previewAt(chosen);
    if (!preview) return;
    const lines = previewLines(preview).join(' ');
    announce(`${preview.ability.name}: ${lines} ${preview.refusal ?? 'Press again to cast.'}`);
  }

  function cast(): void {
    const ability = previewAt(chosen)?.ability.id;
    cancel();
    if (ability) session.send({ type: 'COMMAND', command: { type: 'cast', ability } });
  }

  function target(enemy: CombatantId): void {
    session.send({ type: 'COMMAND', command: { type: 'target', target: enemy } });
    describeChosen();
  }

  $effect(() => {
    const accepted = session.turn.on('accepted', ({ command }) => {
      if (command.type !== 'target') cancel();
    });
    return () => accepted.unsubscribe();
  });

  return {
    get settled() {
      return settled;
    },
    get previews() {
      return previews;
    },
    get chosen() {
      return previewAt(chosen);
    },
    get shown() {
      return session.turnSnapshot.hasTag('ready') ? previewAt(chosen ?? hovered) : undefined;
    },
    press(place) {
      const isAtRest = session.turnSnapshot.hasTag('ready');
      if (!isAtRest) session.send({ type: 'HURRY' });
      else if (chosen === place) return cast();
      chosen = place;
      if (isAtRest) describeChosen();
    },
    cast,
    hover: (place) => (hovered = place),
    cancel,
    target,
    targetNext() {
      const { state } = battleGameOf(session);
      const living = state.enemies.filter(isAlive);
      const next = living.find(({ id }) => id > state.target) ?? living.at(0);
      if (next) target(next.id);
    },
  };
}
