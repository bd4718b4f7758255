import { isDay, type Day } from '../../../engine/calendar';
import { announce } from '../../../kit/parts/announcer.svelte';
import { loadedSound } from '../../../kit/session/sound-link';
import { formatDay } from '../../../platform/language/dates';
import { t } from '../../../platform/language/t';
import { medalFor, nextMedal, type Field, type Medal } from '../medals';
import { MEDAL_WORDS } from './medal-words';

/** A challenge's link may name any seed. */
export const shownDate = (day: Day): string => (isDay(day) ? formatDay(day) : t('No date'));

const gainOf = (medal: Medal, counts: boolean): string =>
  t(counts ? MEDAL_WORDS[medal].reached : MEDAL_WORDS[medal].worth);

export function describeChase(
  field: Field | null | undefined,
  score: number,
  counts: boolean,
): string {
  if (!field) return field === null ? t('Medals are not available') : t('Working out the medals…');
  const next = nextMedal(field, score);
  if (!next) return gainOf('gold', counts);
  return t(MEDAL_WORDS[next.medal].toGo, { points: next.score - score });
}

/** Sounds and says each medal that the score passes in play. Call it in a component. */
export function announceMedals(
  now: () => { field: Field | null | undefined; score: number; counts: boolean },
): void {
  let held: Medal | null | undefined;
  $effect(() => {
    const { field, score, counts } = now();
    if (!field) return;
    const [before, medal] = [held, (held = medalFor(field, score))];
    if (!medal || before === undefined || before === medal) return;
    if (counts) loadedSound()?.cue('achievement');
    announce(gainOf(medal, counts));
  });
}
