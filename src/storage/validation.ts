/**
 * A first visit has nothing to validate, so its board does not wait for the schemas. Whatever
 * brings in data from outside the page awaits `loadSchemas` first.
 */
import type { SharedRecords } from './schemas';

type Schemas = typeof import('./schemas');

let schemas: Schemas | undefined;

export async function loadSchemas(): Promise<Schemas> {
  return (schemas ??= await import('./schemas'));
}

/** Undefined if it is damaged. Until the schemas have loaded, all data is the page's own. */
export function validated<Name extends keyof SharedRecords>(
  name: Name,
  data: unknown,
): SharedRecords[Name] | undefined {
  return schemas
    ? schemas.parse(schemas.SHARED_SCHEMAS[name], data)
    : (data as SharedRecords[Name]);
}
