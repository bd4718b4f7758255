import type { Session } from '../../../kit/session/session.svelte';
import type { BattleGame } from '../rules/state';

/** A session does not know its mode's state. The shell shows these screens only for a Battle. */
export const battleGameOf = (session: Session): BattleGame => session.game as BattleGame;
