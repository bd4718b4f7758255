import { isDay, type Day } from '../../../engine/calendar';
import { announce } from '../../../kit/parts/announcer.svelte';
import { loadedSound } from '../../../kit/session/sound-link';
import { formatDay } from '../../../platform/language/dates';
import { formatNumber } from '../../../platform/language/format';
import { MEDAL_NAMES, medalFor, nextMedal, type Field, type Medal } from '../medals';

/** A challenge's link may name any seed. */
export const shownDate = (day: Day): string => (isDay(day) ? formatDay(day) : 'No date');

/** An attempt that does not count wins no medal, though its score may be worth one. */
const gainOf = (medal: Medal, counts: boolean): string =>
  counts ? `${MEDAL_NAMES[medal]} reached` : `Worth ${MEDAL_NAMES[medal]}`;

export function describeChase(
  field: Field | null | undefined,
  score: number,
  counts: boolean,
): string {
  if (!field) return field === null ? 'Medals are not available' : 'Setting the medals…';
  const next = nextMedal(field, score);
  if (!next) return gainOf('gold', counts);
  return `${formatNumber(next.score - score)} to ${MEDAL_NAMES[next.medal]}`;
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
    announce(`${gainOf(medal, counts)}.`);
  });
}
