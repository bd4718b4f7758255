/** What is said of a solved puzzle, to its solver and to others. */
import { addressOf, type ShareOption } from '../../../kit/share/deliver';
import { t } from '../../../platform/language/t';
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
  if (identity.type === 'link') return t('Well done! Custom puzzles earn no crown.');
  if (mark !== SOLVED_UNAIDED) return t('You used a hint. Solve it without one to earn the crown.');
  return hadHint ? t('You keep the crown you already won.') : t('No hint, so the crown is yours.');
}

/** Only for a puzzle from a link. Everyone has the numbered ones, and a day has its own result. */
export function offerOf({ name, identity, moves }: Solving): ShareOption | null {
  if (identity.type !== 'link') return null;
  const text = t(
    'Can you empty this GemMatch board in {moves, plural, one {# move} other {# moves}}?',
    { moves },
  );
  return { label: t('Send puzzle'), name: t('Puzzle link'), text, url: addressOf(linkTo(name)) };
}
