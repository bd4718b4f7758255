/** Turns a message into words in the page's language. CONTRIBUTING.md says how to write one. */
import { setupI18n } from '@lingui/core';
import type { Literal, Message, ValuesOf } from '../../engine/message';
import { isolate, keepDirection } from './isolate';
import { currentLanguage, currentTranslations } from './language';
import { ENGLISH } from './languages';

type Values = Readonly<Record<string, string | number | Message>>;
type ValuesArgument<Needed> = unknown extends Needed ? [] : [values: Needed];

/** An untranslated message needs the plural rules of English too. */
const english = setupI18n({ locale: ENGLISH.code, messages: { [ENGLISH.code]: {} } });

/**
 * The message with its numbers in, and each `{name}` still standing. Lingui is never given text,
 * because it would read the backslashes in a seed as escapes.
 */
function withNumbers({ id = '', message }: Message<never>, values: Values): string {
  const translations = currentTranslations();
  const numbers: Record<string, string | number> = {};
  for (const name in values) {
    const value = values[name];
    numbers[name] = typeof value === 'number' ? value : `{${name}}`;
  }
  return currentLanguage().code === ENGLISH.code || Object.hasOwn(translations.messages, id)
    ? translations._(id, numbers, { message })
    : isolate(english._(id, numbers, { message }));
}

const withText = (template: string, values: Values): string =>
  template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] as string | Message;
    return isolate(typeof value === 'string' ? value : t(value));
  });

/** `t('{count, plural, one {# move} other {# moves}} left', { count })`, or `t(relic.name)`. */
export function t<const English extends string>(
  english: Literal<English>,
  ...values: ValuesArgument<ValuesOf<English>>
): string;
export function t<Needed>(
  message: Message<Needed>,
  ...values: ValuesArgument<NoInfer<Needed>>
): string;
export function t(source: string | Message<never>, values?: unknown): string {
  const message = typeof source === 'string' ? { message: source } : source;
  const given = (values ?? message.values ?? {}) as Values;
  return keepDirection(withText(withNumbers(message, given), given));
}

export interface Piece {
  /** The name of the tag around it, if any. */
  readonly tag?: string;
  readonly text: string;
}

/** Cuts a message at its tags. Text is put in afterwards, so a name can never become a tag. */
export function piecesOf<Needed>(message: Message<Needed>, values?: Needed): Piece[] {
  const given = (values ?? message.values ?? {}) as Values;
  const pieces = withNumbers(message, given).matchAll(/<(\w+)(?:\/>|>(.*?)<\/\1>)|.[^<]*/gs);
  return [...pieces].map(([whole, tag, inside = '']) => ({
    tag,
    text: withText(tag ? inside : whole, given),
  }));
}
