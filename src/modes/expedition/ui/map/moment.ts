/** What has been won since the map was last seen, and the beats in which the map shows it. */
import { CAVES } from '../../../../kit/caves/caves';
import { formatList, joinSentences } from '../../../../platform/language/format';
import { t } from '../../../../platform/language/t';
import type { Profile } from '../../../../platform/profile/profile';
import { mappedOn } from '../../progress';
import { caveOf } from '../../rules/level';
import { nextStepOf, starsAmong, stopsOf, type Stop } from './journey';
import { LANDMARKS, STARS_TO_LIGHT } from './landmarks';

/** All that the caves show at one time. */
export interface View {
  readonly stops: readonly Stop[];
  /** The level that the marker stands on. */
  readonly marker: number | null;
  /** The level that it is on its way from. */
  readonly walkedFrom?: number;
  /** How many of each cave's landmarks are lit. */
  readonly lit: readonly number[];
}

/** One change to the view. */
export interface Beat extends View {
  readonly type: 'look' | 'star' | 'light' | 'walk' | 'arrive';
  /** The `data-spot` of where it happens. */
  readonly spot: string;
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

function litIn(stops: readonly Stop[], cave: number): number {
  const stars = starsAmong(stops.filter(({ number }) => caveOf(number) === cave));
  return STARS_TO_LIGHT.filter((needed) => stars >= needed).length;
}

export const viewOf = (stops: readonly Stop[]): View => ({
  stops,
  marker: nextStepOf(stops).stop?.number ?? null,
  lit: CAVES.map((_, cave) => litIn(stops, cave)),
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

export function describeNews(news: News): string {
  const { before, after } = news;
  const count = starsAmong(after.stops) - starsAmong(before.stops);
  const lit = CAVES.flatMap(({ id }, cave) =>
    LANDMARKS[id].slice(before.lit[cave], after.lit[cave]),
  );
  const level = advanceOf(news);
  return joinSentences([
    t('{count, plural, one {# new star} other {# new stars}}!', { count }),
    lit.length > 2
      ? t('{count, plural, one {# more landmark is} other {# more landmarks are}} lit.', {
          count: lit.length,
        })
      : lit.length > 0 &&
        t('Now lit: {landmarks}.', { landmarks: formatList(lit.map(({ name }) => t(name))) }),
    level !== null &&
      (caveOf(level) === caveOf(before.marker ?? level)
        ? t('On to level {level, number}.', { level })
        : t('On to a new cave: {name}.', { name: CAVES[caveOf(level)].name })),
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

  function add(type: Beat['type'], spot: string, change: Partial<Beat> = {}, times = 1): void {
    const { stops, marker, lit } = { ...view, ...change };
    view = { stops, marker, lit };
    beats.push({ ...change, ...view, type, spot, length: LENGTHS[type] * times * haste });
  }

  /** The levels that have opened do so as the marker arrives. */
  function walkTo(level: number | null, stops: readonly Stop[]): void {
    const from = view.marker;
    if (!from || !level || level <= from || level > from + LONGEST_WALK) return;
    const legs = level - from + caveOf(level) - caveOf(from);
    add('walk', levelSpot(level), { marker: level, walkedFrom: from }, (1 + legs) / 2);
    add('arrive', levelSpot(level), { stops });
  }

  // A player who passed a level by is met at the one that they won.
  const { number: first, stars: had } = view.stops[shown[0].number - 1];
  add('look', levelSpot(first), had === 0 && first > (view.marker ?? 0) ? { marker: first } : {});
  shown.forEach(({ number, stars }, index) => {
    const [spot, cave] = [levelSpot(number), caveOf(number)];
    walkTo(number, without(profile, shown.slice(index)));
    if (beats.at(-1)?.spot !== spot) add('look', spot);

    const stop = view.stops[number - 1];
    for (let star = stop.stars + 1; star <= stars; star++) {
      const stops = view.stops.with(number - 1, { ...stop, stars: star, status: 'won' });
      add('star', spot, { stops, star }, star === stars ? 1.3 : 1);
    }

    for (let at = view.lit[cave]; at < litIn(view.stops, cave); at++) {
      add('look', landmarkSpot(cave, at));
      add('light', landmarkSpot(cave, at), { lit: view.lit.with(cave, at + 1) });
    }
  });
  walkTo(after.marker, after.stops);
  return beats;
}
