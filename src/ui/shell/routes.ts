import type { PageName, Route } from '../../../machines/app';
import { MODE_IDS } from '../../rules/game';

const PAGES: readonly PageName[] = ['stats', 'settings', 'help', 'replay'];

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
  const setup =
    mode === 'battle' ? parameters.get('class')?.toLowerCase() : parameters.get('board');
  return { type: 'mode', mode, seed, setup: setup ?? undefined };
}

export const asksForInspector = (search: string): boolean =>
  new URLSearchParams(search).has('inspect');
