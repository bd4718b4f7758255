/** What is said of a solved puzzle, to its solver and to others. */
import { counted } from '../../../engine/words';
import { addressOf, type ShareOption } from '../../../kit/share/deliver';
import { SOLVED_UNAIDED } from '../progress';
import { linkTo, type Identity } from './catalogue';

export interface Solving {
  /** As its address names it. */
  readonly name: string;
  readonly identity: Identity;
  readonly moves: number;
  /** The puzzle's stored mark, which an earlier attempt may have earned. */
  readonly mark: number;
  readonly hadHint: boolean;
}

export const lacksCrown = ({ identity, mark }: Solving): boolean =>
  identity.type !== 'link' && mark !== SOLVED_UNAIDED;

export function describeReward({ identity, mark, hadHint }: Solving): string {
  if (identity.type === 'link') return 'A puzzle set by a link earns nothing.';
  if (mark !== SOLVED_UNAIDED)
    return 'With a hint, so no crown this time. Solve it again with no hint to earn one.';
  return hadHint ? 'You keep the crown that you had.' : 'No hint, so the crown is yours.';
}

/** Null for a numbered puzzle, which everyone has. The Daily's tells nothing of the moves. */
export function offerOf({ name, identity, moves, mark }: Solving): ShareOption | null {
  if (identity.type === 'numbered') return null;
  const url = addressOf(linkTo(name));
  const limit = counted(moves, 'move');
  if (identity.type === 'link') {
    const text = `Can you empty this GemMatch board in ${limit}?`;
    return { label: 'Send puzzle', name: 'Puzzle link', text, url };
  }
  const help = mark === SOLVED_UNAIDED ? 'no hint' : 'a hint';
  const text = `GemMatch Daily Puzzle ${identity.day}\nSolved in ${limit}, with ${help}`;
  return { label: 'Share result', name: 'Your result', text, url, written: `${text}\n${url}` };
}
