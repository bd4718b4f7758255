import type { Day } from '../../../engine/calendar';
import { askWorker, type AskOptions } from '../../../platform/worker/ask';
import { cacheMedalScores } from '../medal-cache';
import { medalScores, type Field } from '../medals';

const fields = new Map<Day, Promise<Field>>();

/** A day's bot games, played once in a worker. A failure is not kept, so it can be asked again. */
export function dailyField(day: Day, options?: Pick<AskOptions, 'isBackground'>): Promise<Field> {
  let field = fields.get(day);
  if (!field) {
    field = askWorker({ type: 'field', day }, options);
    fields.set(day, field);
    field.then(
      (scores) => cacheMedalScores(day, medalScores(scores)),
      () => fields.delete(day),
    );
  }
  return field;
}
