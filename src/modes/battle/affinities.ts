/** Weaknesses and resistances: the traits that scale one type of the damage that an enemy takes. */
import { eventsOfType } from '../../engine/events';
import type { Message } from '../../engine/message';
import { CONTENT } from './content';
import type { Listener } from './rules/definitions';
import { DAMAGE_TYPES, type DamageType } from './rules/language';
import type { CastPreview } from './rules/preview';
import { entry } from './rules/rulebook';
import { HERO } from './rules/state';

export interface Affinity {
  readonly id: string;
  readonly name: Message;
  readonly damageType: DamageType;
  /** In percent: above 0 for a weakness, and below it for a resistance. */
  readonly change: number;
}

export function affinityOf({ id, name, triggers }: Listener): Affinity | undefined {
  const trigger = triggers.find(({ on }) => on === 'taking');
  const damageType = DAMAGE_TYPES.find((type) => type === trigger?.if?.is);
  const effect = trigger?.effects.at(0);
  if (!damageType || effect?.type !== 'scale') return undefined;
  return { id, name, damageType, change: effect.amount - 100 };
}

/** Weaknesses first. */
export const affinitiesOf = (kind: string): Affinity[] =>
  entry(CONTENT.enemies, kind)
    .traits.flatMap((trait) => affinityOf(trait) ?? [])
    .sort((a, b) => b.change - a.change);

/** Those of the cast's target that were a part of its rehearsed hits. */
export function affinitiesMet({ events, target }: CastPreview): Affinity[] {
  const hits = eventsOfType(events, 'hit').filter((hit) => hit.target.id === target);
  if (target === HERO || hits.length === 0) return [];
  const causes = hits.flatMap(({ parts }) => parts.map(({ from }) => from));
  return affinitiesOf(hits[0].target.kind).filter(({ id }) =>
    causes.some((cause) => cause.type === 'trait' && cause.id === id),
  );
}
