/** What is said of a solved puzzle, to its solver and to others. */
import { addressOf, resultToShare, type ShareOption } from '../../../kit/share/deliver';
import { formatDay } from '../../../platform/language/dates';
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

/** Null for a numbered puzzle, which everyone has. The Daily's tells nothing of the moves. */
export function offerOf({ name, identity, moves, mark }: Solving): ShareOption | null {
  if (identity.type === 'numbered') return null;
  const url = addressOf(linkTo(name));
  if (identity.type === 'link') {
    const text = t(
      'Can you empty this GemMatch board in {moves, plural, one {# move} other {# moves}}?',
      { moves },
    );
    return { label: t('Send puzzle'), name: t('Puzzle link'), text, url };
  }
  const text = [
    t('GemMatch Daily Puzzle · {date}', { date: formatDay(identity.day) }),
    mark === SOLVED_UNAIDED
      ? t('Solved in {moves, plural, one {# move} other {# moves}}, with no hint', { moves })
      : t('Solved in {moves, plural, one {# move} other {# moves}}, with a hint', { moves }),
  ].join('\n');
  return resultToShare(text, url);
}
