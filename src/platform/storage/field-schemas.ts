/** The simple values that stored records are made of. */
import * as v from 'valibot';
import { isDay } from '../../engine/calendar';

export type Schema<Value> = v.GenericSchema<unknown, Value>;

export const numberWhere = (test: (value: number) => boolean): Schema<number> =>
  v.pipe(v.number(), v.check(test));

export const count = numberWhere((value) => Number.isInteger(value) && value >= 0);
export const day = v.pipe(v.string(), v.check(isDay));

/** Any id passes, so that what a later release's mode stored is kept. */
export const anyId = <Id extends string>(): Schema<Id> =>
  v.custom<Id>((id) => typeof id === 'string');
