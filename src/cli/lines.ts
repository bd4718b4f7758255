import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { BOM_LENGTH, decoderFor } from '../engine/decoder';

async function* readText(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let undecoded = Buffer.alloc(0);
  for await (const chunk of input) {
    undecoded = Buffer.concat([undecoded, chunk]);
    if (!decoder && undecoded.length < BOM_LENGTH) continue;
    decoder ??= decoderFor(undecoded);
    yield decoder.decode(undecoded, { stream: true });
    undecoded = Buffer.alloc(0);
  }
  yield (decoder ?? decoderFor(undecoded)).decode(undecoded);
}

/** Each line as soon as it is whole, whatever its line break, so a program can converse by pipe. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  // In Node 24, readline also breaks at U+2028 and U+2029, which a JSON string may hold. So it is
  // shown one character for each byte of UTF-8, among which it finds only CR and LF.
  const bytes = Readable.from(readText(input))
    .filter((text: string) => text !== '')
    .map((text: string) => Buffer.from(text).toString('latin1'));
  for await (const line of createInterface({ input: bytes, crlfDelay: Infinity })) {
    yield Buffer.from(line, 'latin1').toString();
  }
}
