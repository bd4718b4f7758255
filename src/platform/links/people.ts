/** Who sent a link, and whose challenge it answers. A game opens whatever is wrong with these. */
import type { Settings } from '../profile/settings';
import { packedPart, readFields } from './fields';
import { cleanName } from './name';
import { packText, unpackText } from './packing';

/** Either may be empty. */
export interface Person {
  readonly name: string;
  /** Random, and made on their device. Names repeat, so a player knows their own link by this. */
  readonly mark: string;
}

/** What a returned link says of the challenge that it answers. It is only the sender's word. */
export interface Reply extends Person {
  readonly score: number;
  /** Whether the result went into the sender's tally. */
  readonly counts: boolean;
}

export interface People {
  readonly sender?: Person;
  readonly reply?: Reply;
}

const LONGEST_MARK = 16;

export const playerIn = ({ name = '', mark = '' }: Settings): Person => ({
  name: cleanName(name),
  mark,
});

export const isPlayer = ({ mark }: Person, settings: Settings): boolean => mark === settings.mark;

const packed = (text = ''): string | undefined => packText(text) || undefined;

export const fieldsOfPeople = ({
  sender,
  reply,
}: People): Record<string, string | number | undefined> => ({
  from: packed(sender?.name),
  by: packed(sender?.mark),
  to: packed(reply?.name),
  for: packed(reply?.mark),
  beat: reply?.score,
  tally: reply?.counts === false ? 'no' : undefined,
});

export function readPeople(query: string): People & { readonly sender: Person } {
  const fields = readFields(query);
  const valueOf = (field: string): string => packedPart(fields.get(field) ?? '');
  const personIn = (name: string, mark: string): Person => ({
    name: cleanName(unpackText(valueOf(name))),
    mark: unpackText(valueOf(mark)).slice(0, LONGEST_MARK),
  });
  const sender = personIn('from', 'by');
  const score = /^\d+$/.test(valueOf('beat')) ? Number(valueOf('beat')) : NaN;
  if (!Number.isSafeInteger(score)) return { sender };
  return { sender, reply: { ...personIn('to', 'for'), score, counts: valueOf('tally') !== 'no' } };
}
