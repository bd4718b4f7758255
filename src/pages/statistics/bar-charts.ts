/** The profile's totals as bar charts. */
import { msg } from '../../engine/message';
import { COLOUR_IDS, COLOURS } from '../../engine/tile';
import { GEM_TINTS, GOLD } from '../../kit/art/tint';
import { EXAMPLE_TILES } from '../../kit/help/recipes';
import { fillOf, type Bar } from '../../kit/statistics/bar';
import { t } from '../../platform/language/t';
import type { Profile } from '../../platform/profile/profile';
import { kindName } from '../../platform/words/tiles';

const COLOUR_LABELS = [
  msg('Red'),
  msg('Orange'),
  msg('Yellow'),
  msg('Green'),
  msg('Cyan'),
  msg('Blue'),
  msg('Purple'),
];

export function gemBars({ totals }: Profile): Bar[] {
  return COLOURS.map((colour) => ({
    label: t(COLOUR_LABELS[colour]),
    value: totals[`gems:${COLOUR_IDS[colour]}`] ?? 0,
    fill: fillOf(GEM_TINTS[colour]),
    face: { kind: 'plain', colour },
  }));
}

export function specialBars({ totals }: Profile): Bar[] {
  return Object.values(EXAMPLE_TILES).map((face) => ({
    label: kindName(face.kind),
    value: totals[`made:${face.kind}`] ?? 0,
    fill: fillOf(GOLD),
    face,
  }));
}

function chainLabel(length: number, longest: number): string {
  if (length === 1) return t('No combo');
  return length < longest
    ? t('Combo ×{length, number}', { length })
    : t('Combo ×{length, number}+', { length });
}

/** Longer chains share the last bar. */
export function chainBars({ totals }: Profile): Bar[] {
  const counts = GEM_TINTS.map(() => 0);
  for (const [name, count = 0] of Object.entries(totals)) {
    const length = Number(/^chain:(\d+)$/.exec(name)?.[1]);
    if (length > 0) counts[Math.min(length, counts.length) - 1] += count;
  }
  return counts.map((value, index) => ({
    label: chainLabel(index + 1, counts.length),
    value,
    fill: fillOf(GEM_TINTS[counts.length - 1 - index]),
  }));
}
