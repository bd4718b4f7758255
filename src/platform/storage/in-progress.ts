/** What other screens show of the saved games, read without their modes' schemas. */
import { peek, unwrap, type Records } from './format';
import { allSlots, type Slot } from './slots';

interface GameInProgress {
  readonly moves: number;
  /** Its score if it is ranked, and otherwise 0. */
  readonly rankedScore: number;
  readonly setup?: string;
  /** The query string of the challenge link that started it. */
  readonly challenge?: string;
}

export type GamesInProgress = Readonly<Partial<Record<Slot, GameInProgress>>>;

const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined;

export function gamesInProgress(records: Records): GamesInProgress {
  const games: Record<Slot, GameInProgress> = {};
  for (const slot of allSlots()) {
    const { value: save } = unwrap(records(slot));
    if (peek(save, 'game', 'outcome') !== null || peek(save, 'abandoned')) continue;
    games[slot] = {
      moves: Number(peek(save, 'game', 'moves')),
      rankedScore: peek(save, 'origin', 'ranked') ? Number(peek(save, 'game', 'score')) || 0 : 0,
      setup: textOf(peek(save, 'origin', 'setup')),
      challenge: textOf(peek(save, 'origin', 'challenge')),
    };
  }
  return games;
}
