import type { PageName, Route } from '../../machines/app-context';
import { MODE_IDS, type ModeId } from '../rules/game';

const PAGES: readonly PageName[] = ['stats', 'settings', 'help', 'replay'];

const setupName = (mode: ModeId): string => (mode === 'battle' ? 'class' : 'board');

/** Reads an address's hash, such as `#/classic?seed=a`. */
export function parseRoute(hash: string): Route {
  // Chat apps sometimes escape the slash and the question mark too, even more than once.
  const plain = hash.replace(/^#(?:\/|%(?:25)*2F)(\w+)(?:\?|%(?:25)*3F)/i, '#/$1?');
  const [, path = '', query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(plain) ?? [];
  const name = path.toLowerCase();
  if (name === '') return { type: 'home' };
  if (name === 'challenge') return { type: 'challenge', query };

  const page = PAGES.find((page) => page === name);
  if (page) return { type: 'page', page, query };

  const mode = MODE_IDS.find((mode) => mode === name);
  if (!mode) return { type: 'unknown', address: hash };
  const parameters = new URLSearchParams(query);
  const seed = parameters.get('seed') || undefined;
  const setup = parameters.get(setupName(mode)) ?? undefined;
  return { type: 'mode', mode, seed, setup: mode === 'battle' ? setup?.toLowerCase() : setup };
}

/** The hash that `parseRoute` reads as this route. */
export function printRoute(route: Route): string {
  const hashOf = (name: string, query: string): string => `#/${name}${query && `?${query}`}`;
  switch (route.type) {
    case 'home':
      return '#/';
    case 'unknown':
      return route.address;
    case 'challenge':
      return hashOf('challenge', route.query);
    case 'page':
      return hashOf(route.page, route.query);
    case 'mode': {
      const parameters = new URLSearchParams();
      if (route.setup !== undefined) parameters.set(setupName(route.mode), route.setup);
      if (route.seed !== undefined) parameters.set('seed', route.seed);
      return hashOf(route.mode, String(parameters).replaceAll('%2F', '/'));
    }
  }
}

export const asksForInspector = (search: string): boolean =>
  new URLSearchParams(search).has('inspect');
