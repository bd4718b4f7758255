/** The one reader and the one writer of addresses. docs/scripting/links.md lists the repairs. */
import type { Route } from '../../../machines/app-context';
import { allModes, findMode } from '../modes';
import { joinFields, packedPart, printHash, readFields, repaired, takeTyped } from './fields';
import { withoutSentence } from './fields';
import { packText, unpackText } from './packing';
import { fieldsOfSetup, readField } from './setups';

const PAGES: readonly string[] = [
  'today',
  'stats',
  'settings',
  'help',
  'open',
  'replay',
  'workshop',
];

/**
 * A typed seed is any text, so no repair could tell its own last dot from a sentence's. A printed
 * one is packed into letters and digits, and its link says so.
 */
function takeSeed(hash: string): { seed?: string; rest: string } {
  const { value, rest } = takeTyped('seed', hash);
  if (!readFields(rest).has('packed')) return { seed: value || undefined, rest };
  return { seed: unpackText(packedPart(repaired(value ?? ''))) || undefined, rest };
}

/** Reads an address's hash, such as `#/classic?seed=a`. */
export function parseRoute(hash: string): Route {
  const [, path = '', query = ''] = /^#?\/?([^?&#]*).?(.*)$/s.exec(repaired(hash)) ?? [];
  const name = withoutSentence(path).toLowerCase();
  if (name === '') return { type: 'home', slot: readField(hash, 'slot') };
  if (name === 'challenge') return { type: 'challenge', query };

  const mode = findMode(name);
  const { seed, rest } = takeSeed(hash);
  const setup = mode?.setup?.read(rest);
  if (mode && (setup !== undefined || !mode.listPage)) {
    const draft = readField(rest, 'draft');
    return { type: 'mode', mode: mode.id, seed, setup, ...(draft && { draft }) };
  }
  const isPage = PAGES.includes(name) || allModes().some(({ listPage }) => listPage === name);
  const page = isPage ? name : mode?.listPage;
  return page ? { type: 'page', page, query } : { type: 'unknown', address: hash };
}

/** The hash that `parseRoute` reads as this route. */
export function printRoute(route: Route): string {
  switch (route.type) {
    case 'home':
      return printHash('', joinFields({ slot: route.slot }));
    case 'unknown':
      return route.address;
    case 'challenge':
      return printHash('challenge', route.query);
    case 'page':
      return printHash(route.page, route.query);
    case 'mode': {
      const { mode, setup, seed, draft } = route;
      const seedFields = seed !== undefined && { seed: packText(seed), packed: 1 };
      return printHash(mode, joinFields({ ...fieldsOfSetup(mode, setup), ...seedFields, draft }));
    }
  }
}

/** Null unless the route is a replay or a challenge. */
export function sharedQueryIn(route: Route): string | null {
  const isShared = route.type === 'challenge' || (route.type === 'page' && route.page === 'replay');
  return isShared ? route.query : null;
}

export const asksForInspector = (search: string): boolean =>
  new URLSearchParams(search).has('inspect');
