/** Decides which game an address means: the saved one, a new one, or a question for the player. */
import type { Answers, Opened, Route } from '../../../machines/app';
import { FIXED_SEED, MODES } from '../../modes/registry';
import { localDay } from '../../rules/calendar';
import type { Game, ModeId } from '../../rules/game';
import { harmless, InputError, quote } from '../../rules/input-error';
import type { Mode } from '../../rules/mode';
import { parseSeed } from '../../rules/notation';
import { SLOTS } from '../../storage/contract';
import type { Journal, OnLost, Origin, Slot, Vault } from '../../storage/contract';
import { memoryJournal } from '../../storage/journal';

export interface ReadyGame {
  readonly type: 'ready';
  readonly mode: Mode;
  readonly journal: Journal;
  readonly rival?: readonly number[];
}

export type Result = ReadyGame | Exclude<Opened, { type: 'ready' }>;

export interface Opener {
  readonly vault: Vault;
  readonly answers: Answers;
  /** Aborted when the player has gone on to another address meanwhile. */
  readonly signal: AbortSignal;
  readonly onLost: OnLost;
}

/** The game that an address asks for. */
interface Wish {
  readonly slot: Slot;
  readonly mode: ModeId;
  readonly seed: string;
  readonly origin: Origin;
  /** Whether a saved game is that game. */
  isMetBy(saved: Journal): boolean;
}

function randomSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join('');
}

async function ready(journal: Journal): Promise<ReadyGame> {
  const plain: ReadyGame = { type: 'ready', mode: await MODES[journal.game.mode].load(), journal };
  const { challenge } = journal.origin;
  if (challenge === undefined) return plain;
  return (await import('./open-challenge')).readyChallenge(plain, challenge);
}

export function readyUnsaved(game: Game, origin: Origin, opener: Opener): Promise<ReadyGame> {
  // If the player has gone on, the slot that the vault holds is the next game's.
  opener.signal.throwIfAborted();
  opener.vault.release();
  return ready(memoryJournal(game, origin));
}

const isInProgress = (saved: Journal | null): saved is Journal => saved?.game.outcome === null;

export async function grant(wish: Wish, opener: Opener): Promise<Result> {
  const { vault, answers, signal, onLost } = opener;
  const entry = MODES[wish.mode];
  const mode = await entry.load();
  const { setup } = wish.origin;
  // Dealt before the slot is touched, so that bad input changes nothing.
  const fresh = entry.needsSetup && setup === undefined ? null : mode.start(wish.seed, setup);
  signal.throwIfAborted();

  const opening = await vault.open(wish.slot, { takeOver: answers.takeOver ?? false, onLost });
  signal.throwIfAborted();
  if (opening.type === 'elsewhere') return opening;

  const saved = opening.journal;
  if (saved && answers.conflict !== 'replace') {
    // A finished Daily stays on show for the rest of its day. Other finished games make way.
    const isCurrent = saved.game.outcome === null || entry.seeding === 'date';
    if ((isCurrent && wish.isMetBy(saved)) || answers.conflict === 'keep') return ready(saved);
    if (isInProgress(saved) && (saved.length > 0 || saved.pending)) {
      const { mode, moves, seed } = saved.game;
      const noun = wish.slot === 'challenge' ? 'challenge' : 'game';
      const name =
        wish.slot === 'daily' ? `Daily of ${harmless(seed)}` : `${MODES[mode].name} ${noun}`;
      return { type: 'conflict', conflict: { name, moves } };
    }
  }
  if (!fresh) return { type: 'needsSetup' };

  // Read only now: opening the slot has brought in what other tabs earned.
  const isRetry = entry.seeding === 'date' && wish.seed in vault.getSnapshot().profile.dailyScores;
  const origin = isRetry ? { ...wish.origin, ranked: false } : wish.origin;
  return ready(vault.begin(wish.slot, fresh, origin));
}

async function openMode(route: Extract<Route, { type: 'mode' }>, opener: Opener): Promise<Result> {
  const entry = MODES[route.mode];
  const slot = SLOTS.find((slot) => slot === route.mode);
  if (!slot) {
    const mode = await entry.load();
    const game = mode.start(route.seed ?? FIXED_SEED, route.setup);
    return readyUnsaved(game, { setup: route.setup, ranked: false }, opener);
  }

  const isDated = entry.seeding === 'date';
  const named = isDated ? localDay(new Date()) : route.seed && parseSeed(route.seed);
  const setup = entry.needsSetup ? (opener.answers.setup ?? route.setup) : undefined;
  const ranked = isDated || named === undefined;
  return grant(
    {
      slot,
      mode: route.mode,
      seed: named ?? randomSeed(),
      origin: setup === undefined ? { ranked } : { ranked, setup },
      isMetBy: ({ game, origin }) =>
        (named === undefined || game.seed === named) &&
        (setup === undefined || origin.setup === setup),
    },
    opener,
  );
}

async function openLastPlayed(opener: Opener): Promise<Result> {
  const { vault, answers, signal, onLost } = opener;
  const { lastSlot } = vault.getSnapshot();
  if (lastSlot !== null && lastSlot !== 'classic') {
    const opening = await vault.open(lastSlot, { takeOver: answers.takeOver ?? false, onLost });
    signal.throwIfAborted();
    if (opening.type === 'elsewhere') return opening;
    if (isInProgress(opening.journal)) return ready(opening.journal);
  }
  return openMode({ type: 'mode', mode: 'classic' }, opener);
}

/** Throws InputError, with the cause, for an address that cannot be played. */
export async function openGame(route: Route, opener: Opener): Promise<Result> {
  switch (route.type) {
    case 'home':
      return openLastPlayed(opener);
    case 'mode':
      return openMode(route, opener);
    case 'challenge':
      return (await import('./open-challenge')).openChallenge(route.query, opener);
    case 'page':
      return { type: 'redirect', route };
    case 'unknown':
      throw new InputError(`GemMatch has no page at ${quote(route.address)}.`);
  }
}
