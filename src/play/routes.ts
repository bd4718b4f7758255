import type { PageName, Route } from '../../machines/app-context';
import { MODES } from '../modes/registry';
import { MODE_IDS, type ModeId } from '../rules/game';

const PAGES: readonly PageName[] = ['stats', 'settings', 'help', 'replay', 'puzzles'];

const PUZZLE_PARAMETERS = ['number', 'date', 'board'];

const parameterOf = (mode: ModeId): string =>
  mode === 'expedition' ? 'level' : mode === 'daily' ? 'date' : 'board';

/** A Battle's setup is its class, depth and kit with spaces between, and the rules judge it. */
function readRunSetup(parameters: URLSearchParams): string | undefined {
  // A value with a space in it must stay one value, to be refused under its own name.
  const part = (name: string): string | undefined =>
    parameters.get(name)?.replaceAll(' ', '\u00a0');
  const [classId, depth, kit] = [
    part('class')?.toLowerCase(),
    part('depth') || '0',
    part('kit') || '1',
  ];
  if (depth === '0' && kit === '1') return classId;
  return classId ? `${classId} ${depth} ${kit}` : '';
}

function readSetup(mode: ModeId, parameters: URLSearchParams): string | undefined {
  if (mode === 'battle') return readRunSetup(parameters);
  if (mode !== 'puzzle') return parameters.get(parameterOf(mode)) ?? undefined;
  const name = PUZZLE_PARAMETERS.find((each) => parameters.has(each));
  return name && `${name}=${parameters.get(name)}`;
}

function parametersFor(mode: ModeId, setup: string | undefined): Record<string, string> {
  if (setup === undefined) return {};
  if (mode === 'puzzle') return Object.fromEntries([setup.split(/=(.*)/s)]);
  if (mode !== 'battle') return { [parameterOf(mode)]: setup };
  const [classId, depth = '0', kit = '1'] = setup.split(' ');
  return { class: classId, ...(depth !== '0' && { depth }), ...(kit !== '1' && { kit }) };
}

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
  const setup = readSetup(mode, parameters);
  const { index } = MODES[mode];
  if (index && setup === undefined) return { type: 'page', page: index, query };
  return { type: 'mode', mode, seed, setup };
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
      const parameters = new URLSearchParams(parametersFor(route.mode, route.setup));
      if (route.seed !== undefined) parameters.set('seed', route.seed);
      return hashOf(route.mode, String(parameters).replaceAll('%2F', '/'));
    }
  }
}

export const asksForInspector = (search: string): boolean =>
  new URLSearchParams(search).has('inspect');
