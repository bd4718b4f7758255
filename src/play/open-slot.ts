/** Finds a game in its slot, deals it there, or comes back with a question for the player. */
import type { Opened, OpenRequest } from '../../machines/app-context';
import { MODES } from '../modes/registry';
import { levelIn } from '../progress/expedition';
import type { Journal, Origin } from '../progress/journal';
import type { ModeId } from '../rules/game';
import { harmless } from '../rules/input-error';
import type { Slot, Vault } from '../storage/vault';

export interface Opener extends OpenRequest {
  readonly vault: Vault;
  /** Aborted when the player has gone on to another address meanwhile. */
  readonly signal: AbortSignal;
}

/** A game, or why there is none yet. */
export type Found =
  { readonly type: 'found'; readonly journal: Journal } | Exclude<Opened, { type: 'opened' }>;

/** The game that an address asks for. */
interface WantedGame {
  readonly slot: Slot;
  readonly mode: ModeId;
  readonly seed: string;
  readonly origin: Origin;
  /** Whether a saved game is that game. */
  is(saved: Journal): boolean;
  /** Set where a game in progress is too short to be worth a question. */
  readonly replacesUnasked?: boolean;
}

/** Null if the slot is empty. */
export async function readSlot(slot: Slot, opener: Opener): Promise<Found | null> {
  const { vault, answers, signal, tell } = opener;
  signal.throwIfAborted();
  const opening = await vault.open(slot, {
    takeOver: answers.takeOver ?? false,
    onLost: (cause) => tell({ type: cause === 'taken' ? 'LOST' : 'REOPEN' }),
  });
  signal.throwIfAborted();
  if (opening.type === 'elsewhere') return { type: 'heldElsewhere' };
  return opening.journal && { type: 'found', journal: opening.journal };
}

export const hasPlayToLose = ({
  game,
  length,
  pending,
}: Pick<Journal, 'game' | 'length' | 'pending'>): boolean =>
  game.outcome === null && (length > 0 || pending !== null);

function nameOf({ game, origin }: Journal): string {
  const { name, dated } = MODES[game.mode];
  const level = levelIn(game)?.level;
  if (level) return `attempt at level ${level}`;
  if (origin.challenge !== undefined) return `${name} challenge`;
  return dated ? `${name} of ${harmless(game.seed)}` : `${name} game`;
}

export async function openSlot(wanted: WantedGame, opener: Opener): Promise<Found> {
  const { vault, answers } = opener;
  const entry = MODES[wanted.mode];
  const mode = await entry.load();
  const { setup } = wanted.origin;
  // Dealt before the slot is touched, so that bad input changes nothing.
  const fresh = entry.needsSetup && setup === undefined ? null : mode.start(wanted.seed, setup);

  const saved = await readSlot(wanted.slot, opener);
  if (saved && saved.type !== 'found') return saved;
  if (saved && answers.conflict !== 'replace') {
    const { journal } = saved;
    if (answers.conflict === 'keep' || (!answers.conflict && wanted.is(journal))) return saved;
    const conflict = { name: nameOf(journal), moves: journal.game.moves };
    if (hasPlayToLose(journal) && !wanted.replacesUnasked)
      return { type: 'wouldReplace', conflict };
  }
  if (!fresh) return { type: 'needsSetup' };
  return { type: 'found', journal: vault.begin(wanted.slot, fresh, wanted.origin) };
}
