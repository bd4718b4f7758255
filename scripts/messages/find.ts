/** Finds the messages in a source file. Lingui's own extractor needs macros, and skips Svelte. */
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { parse } from 'svelte/compiler';
import { parseAst } from 'vite';
import { walk } from 'zimmerframe';

export interface FoundMessage {
  readonly id: string;
  readonly message: string;
  readonly context?: string;
  /** The markup around it, outermost first, such as `h2` or `Button label`. */
  readonly places: readonly string[];
  /** Where its English, and its context if it has one, stand in the file. */
  readonly start: number;
  readonly end: number;
}

/** The little that is read of the two parsers' trees. */
interface Node {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly name?: string;
  readonly value?: unknown;
  readonly callee?: Node;
  readonly arguments?: readonly Node[];
}

export const mayHaveMessages = (file: string): boolean => /\.(ts|svelte)$/.test(file);

const isText = (node?: Node): node is Node & { value: string } => typeof node?.value === 'string';

const placesOn = (path: readonly Node[]): string[] =>
  path.flatMap(({ type, name = '' }, index) => {
    if (type === 'Attribute') return `${path[index - 1].name} ${name}`;
    return type === 'RegularElement' && path[index + 1]?.type === 'Fragment' ? name : [];
  });

export function findMessages(file: string, code: string): FoundMessage[] {
  if (!/\b(t|msg)\(/.test(code)) return [];
  const tree: unknown = file.endsWith('.svelte')
    ? parse(code, { modern: true, filename: file })
    : parseAst(code, { lang: 'ts' }, file);

  const found: FoundMessage[] = [];
  walk(tree as Node, null, {
    _({ callee, arguments: [english, second] = [] }, { next, path }) {
      if ((callee?.name === 't' || callee?.name === 'msg') && isText(english)) {
        const context = isText(second) ? second : undefined;
        found.push({
          id: generateMessageId(english.value, context?.value),
          message: english.value,
          context: context?.value,
          places: placesOn(path),
          start: english.start,
          end: (context ?? english).end,
        });
      }
      next();
    },
  });
  return found;
}
