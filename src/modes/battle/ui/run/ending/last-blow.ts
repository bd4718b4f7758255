/** Whom a lost run is put down to. A run keeps the cause of its last blow, but not who struck it. */
import { t } from '../../../../../platform/language/t';
import { CONTENT } from '../../../content';
import { causeName } from '../../../text/names';
import type { Effect } from '../../../rules/language';
import { combosFor, entry } from '../../../rules/rulebook';
import { isAlive, type BattleState, type Cause, type Enemy } from '../../../rules/state';

type LastBlow = NonNullable<BattleState['run']['tally']['lastBlow']>;

/** Whether the cause is one of its moves, traits or combos. */
function owns({ kind }: Enemy, { type, id }: Cause): boolean {
  const { moves, traits } = entry(CONTENT.enemies, kind);
  const own: Partial<Record<Cause['type'], readonly { readonly id: string }[]>> = {
    move: moves,
    trait: traits,
    combo: combosFor(CONTENT, kind),
  };
  return own[type]?.some((each) => each.id === id) ?? false;
}

/** Whether it lights fuses or inflicts the status, where that is the cause. */
function couldLeave({ kind }: Enemy, cause: Cause): boolean {
  const { moves, traits } = entry(CONTENT.enemies, kind);
  const leavesIt = (effect: Effect): boolean =>
    effect.type === cause.type && (effect.type !== 'status' || effect.status === cause.id);
  return [...moves, ...traits.flatMap(({ triggers }) => triggers)].some(({ effects }) =>
    effects.some(leavesIt),
  );
}

/** The fallen count too, since one may burst as it falls or leave its poison behind. */
export function victorOf({ run, room: { enemies } }: BattleState): Enemy {
  const cause = run.tally.lastBlow?.cause;
  const culprit = cause && enemies.find((enemy) => owns(enemy, cause) || couldLeave(enemy, cause));
  return culprit ?? enemies.find(isAlive) ?? enemies[0];
}

export function blowText(battle: BattleState, { cause, amount }: LastBlow): string {
  const name = causeName(cause);
  if (isAlive(battle.run.hero)) {
    return cause.type === 'gems'
      ? t('{amount, number} damage from purple gems.', { amount })
      : t('{amount, number} damage from {name}.', { amount, name });
  }
  const victor = victorOf(battle);
  const blow = { amount, name, enemy: entry(CONTENT.enemies, victor.kind).name };
  if (owns(victor, cause)) return t('{amount, number} damage from the {enemy}’s {name}.', blow);
  return cause.type === 'fuse'
    ? t('{amount, number} damage from a fuse, while fighting the {enemy}.', blow)
    : t('{amount, number} damage from {name}, while fighting the {enemy}.', blow);
}
