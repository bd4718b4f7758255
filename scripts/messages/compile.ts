import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import MagicString from 'magic-string';
import type { Plugin } from 'vite';
import { findMessages, mayHaveMessages } from './find.ts';

/** Swaps each message's English for its id and its compiled form, so the game needs no ICU parser. */
export function compileMessages(): Plugin {
  return {
    name: 'gemmatch:compile-messages',
    enforce: 'pre',
    transform(code, file) {
      if (!mayHaveMessages(file) || file.includes('/node_modules/')) return null;
      const found = findMessages(file, code);
      if (found.length === 0) return null;
      const edited = new MagicString(code);
      for (const { id, message, start, end } of found) {
        edited.update(start, end, JSON.stringify({ id, message: compileMessageOrThrow(message) }));
      }
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  };
}
