/** The names of tiles. Each is whole, because in many languages a colour must agree with its noun. */
import { msg, type Message } from '../../engine/message';
import type { Colour, Face, GemKind, TileKind } from '../../engine/tile';
import { t } from '../language/t';

const KINDS: Readonly<Record<TileKind, Message>> = {
  plain: msg('gem'),
  flame: msg('Flame Gem'),
  star: msg('Star Gem'),
  multiplier: msg('Multiplier'),
  hypercube: msg('Hypercube'),
  wildcard: msg('Wildcard'),
  rainbow: msg('Rainbow'),
  rock: msg('rock'),
  idol: msg('idol'),
  moss: msg('moss'),
};

/** In colour order. A gem goes by its colour, never its shape, so yellow is not taken for a Star Gem. */
const GEMS: Readonly<Record<GemKind, readonly Message[]>> = {
  plain: [
    msg('red'),
    msg('orange'),
    msg('yellow'),
    msg('green'),
    msg('cyan'),
    msg('blue'),
    msg('purple'),
  ],
  flame: [
    msg('red Flame Gem'),
    msg('orange Flame Gem'),
    msg('yellow Flame Gem'),
    msg('green Flame Gem'),
    msg('cyan Flame Gem'),
    msg('blue Flame Gem'),
    msg('purple Flame Gem'),
  ],
  star: [
    msg('red Star Gem'),
    msg('orange Star Gem'),
    msg('yellow Star Gem'),
    msg('green Star Gem'),
    msg('cyan Star Gem'),
    msg('blue Star Gem'),
    msg('purple Star Gem'),
  ],
  multiplier: [
    msg('red Multiplier'),
    msg('orange Multiplier'),
    msg('yellow Multiplier'),
    msg('green Multiplier'),
    msg('cyan Multiplier'),
    msg('blue Multiplier'),
    msg('purple Multiplier'),
  ],
};

const COUNTED_GEMS: readonly Message<{ count: number }>[] = [
  msg('{count, plural, one {# red gem} other {# red gems}}'),
  msg('{count, plural, one {# orange gem} other {# orange gems}}'),
  msg('{count, plural, one {# yellow gem} other {# yellow gems}}'),
  msg('{count, plural, one {# green gem} other {# green gems}}'),
  msg('{count, plural, one {# cyan gem} other {# cyan gems}}'),
  msg('{count, plural, one {# blue gem} other {# blue gems}}'),
  msg('{count, plural, one {# purple gem} other {# purple gems}}'),
];

const COUNTED_KINDS: Readonly<Record<TileKind, Message<{ count: number }>>> = {
  plain: msg('{count, plural, one {# gem} other {# gems}}'),
  flame: msg('{count, plural, one {# Flame Gem} other {# Flame Gems}}'),
  star: msg('{count, plural, one {# Star Gem} other {# Star Gems}}'),
  multiplier: msg('{count, plural, one {# Multiplier} other {# Multipliers}}'),
  hypercube: msg('{count, plural, one {# Hypercube} other {# Hypercubes}}'),
  wildcard: msg('{count, plural, one {# Wildcard} other {# Wildcards}}'),
  rainbow: msg('{count, plural, one {# Rainbow} other {# Rainbows}}'),
  rock: msg('{count, plural, one {# rock} other {# rocks}}'),
  idol: msg('{count, plural, one {# idol} other {# idols}}'),
  moss: msg('{count, plural, one {# patch of moss} other {# patches of moss}}'),
};

/** "red". */
export const colourName = (colour: Colour): string => t(GEMS.plain[colour]);

/** "Flame Gem". */
export const kindName = (kind: TileKind): string => t(KINDS[kind]);

/** "red", "red Flame Gem" or "Hypercube". */
export const tileName = (face: Face): string =>
  face.colour === null ? kindName(face.kind) : t(GEMS[face.kind][face.colour]);

/** "3 red gems". */
export const countOfColour = (colour: Colour, count: number): string =>
  t(COUNTED_GEMS[colour], { count });

/** "2 Flame Gems". */
export const countOfKind = (kind: TileKind, count: number): string =>
  t(COUNTED_KINDS[kind], { count });
