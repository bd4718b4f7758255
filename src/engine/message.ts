/** Text for players that is kept as data, such as a relic's name. `t` turns it into words later. */

/** `Values` is what its placeholders need. */
export interface Message<Values = unknown> {
  /** The build adds this, and replaces the English with its compiled form. */
  readonly id?: string;
  readonly message: string;
  /** What `fill` has given it. */
  readonly values?: object;
  /** Never set. It is how the type remembers `Values`. */
  readonly needs?: (values: Values) => void;
}

/**
 * Marks English for translation. `context` tells a translator what a short message means, and gives
 * it a translation of its own.
 */
export function msg<const English extends string>(
  english: Literal<English>,
  context?: string,
): Message<ValuesOf<English>>;
export function msg(english: string | Message): Message {
  return typeof english === 'string' ? { message: english } : english;
}

/** Gives a message its values now, for data that is put into words later. */
export const fill = <Values extends object>(
  message: Message<Values>,
  values: NoInfer<Values>,
): Message => ({ id: message.id, message: message.message, values });

/** Only text that is written out in the call can be found and put in a catalogue. */
export type Literal<English extends string> = string extends English ? never : English;

/** `{name}` takes text. `{count, number}` and `{count, plural, …}` take a number. */
export type ValuesOf<
  English extends string,
  InText extends boolean = true,
  Found = unknown,
> = English extends `${infer Before}{${infer After}`
  ? // A brace opens a placeholder in text, and a plural's branch in a placeholder.
    InTextAfter<Before, InText> extends true
    ? ValuesOf<After, false, Found & Placeholder<After>>
    : ValuesOf<After, true, Found>
  : Found;

type InTextAfter<Text, InText extends boolean> = Text extends `${string}}${infer Rest}`
  ? InTextAfter<Rest, InText extends true ? false : true>
  : InText;

type Placeholder<After> = After extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name},${string}`
    ? Record<Name, number>
    : Record<Inside, string | Message>
  : never;
