import { puzzleIn } from '../../progress/puzzles';
import type { Game } from '../../rules/game';
import { readSave } from '../../storage/format';
import type { Vault } from '../../storage/vault';

export interface Begun {
  readonly name: string;
  readonly game: Game;
}

/** The stored puzzle, if it has been begun and has not ended. Reading it does not claim its slot. */
export async function puzzleInProgress(vault: Vault): Promise<Begun | null> {
  const { records } = await vault.read(['puzzle']);
  const { value: save } = await readSave(records.get('puzzle'), 'puzzle');
  if (!save || save.game.outcome !== null) return null;
  const { game, origin, pending } = save;
  const name = puzzleIn(game)?.name;
  const isBegun = game.moves > 0 || pending !== null || !origin.ranked;
  return name && isBegun ? { name, game } : null;
}
