import { motifOf } from '../../../platform/audio/motif';
import { tone, type SoundEffect } from '../../../platform/audio/note';
import { HORN } from '../../../platform/audio/timbres';
import type { DamageType } from '../rules/language';
import { ABILITY_EFFECTS } from './ability-effects';
import { BATTLE_EFFECTS, HIT_EFFECTS } from './effects';

function blowOf(id: string, kind: DamageType | 'feat' | 'self'): SoundEffect {
  if (kind === 'feat') return motifOf('feat', id);
  return kind === 'self' ? (ABILITY_EFFECTS[id] ?? BATTLE_EFFECTS.status) : HIT_EFFECTS[kind];
}

/** One blow of a finisher, from 1, over a horn that climbs towards the fanfare of the last. */
export const strikeEffect = (
  { id, kind }: { id: string; kind: Parameters<typeof blowOf>[1] },
  place: number,
): SoundEffect => [...blowOf(id, kind), tone(HORN, place, 0.2)];
