/** The profile's totals as bar charts. */
import { COLOUR_IDS, COLOURS, KIND_NAMES } from '../../engine/tile';
import { capitalised } from '../../engine/words';
import { GEM_TINTS, GOLD } from '../../kit/art/tint';
import { EXAMPLE_TILES } from '../../kit/help/recipes';
import { fillOf, type Bar } from '../../kit/statistics/bar';
import type { Profile } from '../../platform/profile/profile';

export function gemBars({ totals }: Profile): Bar[] {
  return COLOURS.map((colour) => ({
    label: capitalised(COLOUR_IDS[colour]),
    value: totals[`gems:${COLOUR_IDS[colour]}`] ?? 0,
    fill: fillOf(GEM_TINTS[colour]),
    face: { kind: 'plain', colour },
  }));
}

export function specialBars({ totals }: Profile): Bar[] {
  return Object.values(EXAMPLE_TILES).map((face) => ({
    label: KIND_NAMES[face.kind],
    value: totals[`made:${face.kind}`] ?? 0,
    fill: fillOf(GOLD),
    face,
  }));
}

/** Longer chains share the last bar. */
export function chainBars({ totals }: Profile): Bar[] {
  const counts = GEM_TINTS.map(() => 0);
  for (const [name, count = 0] of Object.entries(totals)) {
    const length = Number(/^chain:(\d+)$/.exec(name)?.[1]);
    if (length > 0) counts[Math.min(length, counts.length) - 1] += count;
  }
  return counts.map((value, index) => ({
    label:
      index === 0 ? 'No combo' : `Combo ×${index + 1}${index === counts.length - 1 ? '+' : ''}`,
    value,
    fill: fillOf(GEM_TINTS[counts.length - 1 - index]),
  }));
}
