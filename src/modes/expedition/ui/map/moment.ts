/** What has been won since the map was last seen, and the beats in which the map shows it. */
import { formatList, joinSentences } from '../../../../platform/language/format';
import { t } from '../../../../platform/language/t';
import type { Profile } from '../../../../platform/profile/profile';
import { mappedOn } from '../../progress';
import { caveOf } from '../../rules/level';
import { levelsOfCave, levelsOfRegion, regionOf } from '../../rules/regions';
import { caveAt, EXPEDITION_CAVES, REGIONS } from '../regions';
import { nextStepOf, starsAmong, stopsIn, stopsOf, type Stop } from './journey';
import { LANDMARKS, STARS_TO_LIGHT } from './landmarks';

/** All that the caves show at one time. */
export interface View {
  readonly stops: readonly Stop[];
  /** The level that the marker stands on. */
  readonly marker: number | null;
  /** The level that it is on its way from. */
  readonly walkedFrom?: number;
  /** The last level of the region that it is walking out of. */
  readonly leavingBy?: number;
  /** How many of each cave's landmarks are lit. */
  readonly lit: readonly number[];
}

/** Somewhere on the map. */
export interface Place {
  readonly region: number;
  /** Its `data-spot`. */
  readonly spot: string;
}

/** One change to the view, and where it happens. */
export interface Beat extends View, Place {
  readonly type: 'look' | 'star' | 'light' | 'walk' | 'arrive';
  /** In milliseconds, at the normal speed. */
  readonly length: number;
  /** Which of a level's stars lands, from 1. */
  readonly star?: number;
}

export interface News {
  readonly before: View;
  readonly after: View;
  /** The levels that have more stars, in order. */
  readonly gains: readonly Stop[];
}

export const levelSpot = (level: number): string => `level-${level}`;
export const landmarkSpot = (cave: number, at: number): string => `landmark-${cave}-${at}`;
export const footSpot = (region: number): string => `foot-${region}`;

export const placeOf = (level: number): Place => ({
  region: regionOf(level),
  spot: levelSpot(level),
});

function litIn(stops: readonly Stop[], cave: number): number {
  const stars = starsAmong(stopsIn(stops, levelsOfCave(cave)));
  return STARS_TO_LIGHT.filter((needed) => stars >= needed).length;
}

export const viewOf = (stops: readonly Stop[]): View => ({
  stops,
  marker: nextStepOf(stops).stop?.number ?? null,
  lit: EXPEDITION_CAVES.map(({ index }) => litIn(stops, index)),
});

/** The stops as they were before these gains. */
function without(profile: Profile, gains: readonly Stop[]): Stop[] {
  const stars = gains.map(({ number }) => [`stars:${number}`, mappedOn(profile, number)]);
  return stopsOf({ ...profile, bests: { ...profile.bests, ...Object.fromEntries(stars) } }, null);
}

export function newsOf(profile: Profile, stops: readonly Stop[]): News | null {
  const gains = stops.filter(({ number, stars }) => stars > mappedOn(profile, number));
  if (gains.length === 0) return null;
  return { before: viewOf(without(profile, gains)), after: viewOf(stops), gains };
}

/** The new level that the marker has gone on to, if any. */
export function advanceOf({ before, after: { marker, stops } }: News): number | null {
  const isFurther = marker && before.marker && marker > before.marker;
  return isFurther && stops[marker - 1].status === 'open' ? marker : null;
}

function describeAdvance(from: number, level: number): string {
  const { name, index, region } = caveAt(level);
  if (region > regionOf(from))
    return t('Down to a new region: {name}.', { name: REGIONS[region].name });
  if (index > caveOf(from)) return t('On to a new cave: {name}.', { name });
  return t('On to level {level, number}.', { level });
}

export function describeNews(news: News): string {
  const { before, after } = news;
  const count = starsAmong(after.stops) - starsAmong(before.stops);
  const lit = LANDMARKS.flatMap((all, cave) => all.slice(before.lit[cave], after.lit[cave]));
  const level = advanceOf(news);
  return joinSentences([
    t('{count, plural, one {# new star} other {# new stars}}!', { count }),
    lit.length > 2
      ? t('{count, plural, one {# more landmark is} other {# more landmarks are}} lit.', {
          count: lit.length,
        })
      : lit.length > 0 &&
        t('Now lit: {landmarks}.', { landmarks: formatList(lit.map(({ name }) => t(name))) }),
    level !== null && describeAdvance(before.marker ?? level, level),
  ]);
}

const LENGTHS = { look: 450, star: 420, light: 1150, walk: 850, arrive: 450 };
/** Earlier gains are there from the start, so that a long run of wins makes no long show. */
const MOST_GAINS = 4;
/** A win opens two levels, so anything further is not a step along the way. */
const LONGEST_WALK = 2;

export function beatsOf(profile: Profile, { gains, after }: News): Beat[] {
  const shown = gains.slice(-MOST_GAINS);
  const haste = shown.length > 1 ? 0.8 : 1;
  const beats: Beat[] = [];
  let view = viewOf(without(profile, shown));

  function add(type: Beat['type'], place: Place, change: Partial<Beat> = {}, times = 1): void {
    const { stops, marker, lit } = { ...view, ...change };
    view = { stops, marker, lit };
    beats.push({ ...change, ...view, ...place, type, length: LENGTHS[type] * times * haste });
  }

  function walk(place: Place, legs: number, change: Partial<Beat>): void {
    add('walk', place, change, (1 + legs) / 2);
  }

  /** The levels that have opened do so as the marker arrives. */
  function walkTo(level: number | null, stops: readonly Stop[]): void {
    const from = view.marker;
    if (!from || !level || level <= from || level > from + LONGEST_WALK) return;
    const [place, region] = [placeOf(level), regionOf(from)];
    const onwards = { marker: level, walkedFrom: from };
    if (place.region === region) {
      walk(place, level - from + caveOf(level) - caveOf(from), onwards);
    } else {
      // One region is shown at a time, so it walks out of the upper and then into the lower.
      const { last } = levelsOfRegion(region);
      walk({ region, spot: footSpot(region) }, last - from + 1, { ...onwards, leavingBy: last });
      add('look', place, { marker: null });
      walk(place, level - last, onwards);
    }
    add('arrive', place, { stops });
  }

  // A player who passed a level by is met at the one that they won.
  const { number: first, stars: had } = view.stops[shown[0].number - 1];
  add('look', placeOf(first), had === 0 && first > (view.marker ?? 0) ? { marker: first } : {});
  shown.forEach(({ number, stars }, index) => {
    const [place, cave] = [placeOf(number), caveOf(number)];
    walkTo(number, without(profile, shown.slice(index)));
    if (beats.at(-1)?.spot !== place.spot) add('look', place);

    const stop = view.stops[number - 1];
    for (let star = stop.stars + 1; star <= stars; star++) {
      const stops = view.stops.with(number - 1, { ...stop, stars: star, status: 'won' });
      add('star', place, { stops, star }, star === stars ? 1.3 : 1);
    }

    for (let at = view.lit[cave]; at < litIn(view.stops, cave); at++) {
      const landmark = { ...place, spot: landmarkSpot(cave, at) };
      add('look', landmark);
      add('light', landmark, { lit: view.lit.with(cave, at + 1) });
    }
  });
  walkTo(after.marker, after.stops);
  return beats;
}
