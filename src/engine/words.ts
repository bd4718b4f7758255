/** English grammar for every layer, since even a rule has to say why it refuses a command. */
const PLURAL_RULES = new Intl.PluralRules('en');

/** `move` or `moves`. Only for nouns that take a plain s. */
export function plural(amount: number, noun: string): string {
  return PLURAL_RULES.select(amount) === 'one' ? noun : `${noun}s`;
}

/** `1 move`, `1,200 moves`. */
export function counted(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${plural(amount, noun)}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const sentence = (text: string): string => `${capitalised(text)}.`;

/** Leaves out the parts that do not apply. */
export const joined = (parts: readonly unknown[], gap = ' '): string =>
  parts.filter(Boolean).join(gap);
