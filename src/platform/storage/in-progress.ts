/** What other screens show of the saved games, told without their modes' schemas. */
import { peek, unwrap, type Records } from './format';
import type { Slot } from './saved-game';
import type { StoreSnapshot } from './snapshot';

export function gamesInProgress(
  records: Records,
): Pick<StoreSnapshot, 'challenge' | 'level' | 'zenScore'> {
  function unfinished(slot: Slot): unknown {
    const { value: save } = unwrap(records(slot));
    return peek(save, 'game', 'outcome') === null ? save : undefined;
  }
  const [level, zen] = [unfinished('expedition'), unfinished('zen')];
  const query = peek(unfinished('challenge'), 'origin', 'challenge');
  return {
    challenge: typeof query === 'string' ? query : null,
    level: peek(level, 'game', 'moves') ? Number(peek(level, 'game', 'state', 'level')) : null,
    zenScore: peek(zen, 'origin', 'ranked') ? Number(peek(zen, 'game', 'score')) || 0 : 0,
  };
}
