import type { BattleGame } from '../rules/state';
import type { Session } from '../../../kit/session/session.svelte';

/** A session does not know its mode's state. The shell shows these screens only for a Battle. */
export const battleGameOf = (session: Session): BattleGame => session.game as BattleGame;
