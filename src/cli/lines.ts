import { TextDecoder } from 'node:util';

/** Windows PowerShell and Notepad write UTF-16, which shows in the first two bytes. */
function decoderFor([first, second]: Uint8Array): TextDecoder {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return new TextDecoder('utf-16le');
  }
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be');
  return new TextDecoder('utf-8');
}

async function* readText(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | null = null;
  let held = Buffer.alloc(0);
  for await (const chunk of input) {
    held = Buffer.concat([held, chunk]);
    if (!decoder && held.length < 2) continue;
    decoder ??= decoderFor(held);
    yield decoder.decode(held, { stream: true });
    held = Buffer.alloc(0);
  }
  yield (decoder ?? new TextDecoder()).decode(held);
}

/** Each line as soon as it is whole, whatever its line break, so a program can converse by pipe. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let unfinished = '';
  let afterReturn = false;
  for await (const text of readText(input)) {
    if (text === '') continue;
    // A chunk may end between the two halves of a Windows line break.
    const lines = (afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n|\r|\n/);
    afterReturn = text.endsWith('\r');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  if (unfinished !== '') yield unfinished;
}
