/** Finds the mistakes in a translation that Lingui would accept, and then print wrongly. */
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { CompiledMessage } from '@lingui/message-utils/compileMessage';

interface Placeholder {
  readonly name: string;
  /** Undefined for `{name}`, which takes text. */
  readonly type?: string;
  readonly style?: string;
  readonly forms: readonly string[];
}

function placeholdersIn(tokens: CompiledMessage): Placeholder[] {
  return [...tokens].flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, type, format = {}] = token as [string, string?, (string | object)?];
    if (typeof format === 'string') return { name, type, style: format, forms: [] };
    const branches = Object.values(format).filter(Array.isArray);
    return [{ name, type, forms: Object.keys(format) }, ...branches.flatMap(placeholdersIn)];
  });
}

const tagsIn = (message: string): string =>
  [...new Set(message.match(/<\/?\w+\/?>/g))].toSorted().join(' ') || 'none';

function* problemsOfUse(
  used: Placeholder,
  english: Placeholder,
  locale: string,
): Generator<string> {
  const { name, type, style, forms } = used;
  if (type === 'plural' || type === 'selectordinal') {
    const rules = new Intl.PluralRules(locale, {
      type: type === 'plural' ? 'cardinal' : 'ordinal',
    });
    const missing = rules
      .resolvedOptions()
      .pluralCategories.filter((form) => !forms.includes(form));
    if (missing.length > 0)
      yield `{${name}} lacks the plural forms ${missing.toSorted().join(', ')}`;
  } else if (type && type !== 'number') {
    // Inside a select, Lingui prints # as it is. A date is formatted before it is passed in.
    yield `{${name}} uses ${type}, and only number, plural and selectordinal are supported`;
  }
  if (style && style !== 'percent') yield `{${name}} has the unknown style ${style}`;
  if (english.type && !type) yield `{${name}} is a number, so write {${name}, number}`;
  if (!english.type && type) yield `{${name}} is text, so write just {${name}}`;
}

/** Whether the message prints the number that is called `name`, when that is `value`. */
function prints(tokens: CompiledMessage, name: string, value: number, form: string): boolean {
  return [...tokens].some((token) => {
    if (typeof token === 'string') return false;
    const [own, type, forms] = token as [string, string?, Record<string, CompiledMessage>?];
    if (type !== 'plural' || !forms) return own === name;
    const branches =
      own === name ? [forms[value] ?? forms[form] ?? forms.other] : Object.values(forms);
    return branches
      .filter(Array.isArray)
      .every(
        (branch) => (own === name && branch.includes('#')) || prints(branch, name, value, form),
      );
  });
}

/** Enough to meet each form of a plural twice, unless it stands for one number alone. */
const COUNTS = Array.from({ length: 112 }, (_, count) => count);

/** "One move" is wrong in Russian, whose form `one` is also for 21, and in French, where it is for 0. */
function formsThatHide(tokens: CompiledMessage, name: string, locale: string): string[] {
  const rules = new Intl.PluralRules(locale);
  const forms = COUNTS.filter((count) => !prints(tokens, name, count, rules.select(count))).map(
    (count) => rules.select(count),
  );
  return forms.filter((form, index) => forms.indexOf(form) < index);
}

/** Pass the English twice to check the English. */
export function translationProblems(
  english: string,
  translation: string,
  locale: string,
): string[] {
  const source = compileMessageOrThrow(english);
  let tokens: CompiledMessage;
  try {
    tokens = compileMessageOrThrow(translation);
  } catch (error) {
    return [`it cannot be read: ${String(error).split('\n')[0]}`];
  }
  const wanted = placeholdersIn(source);
  const used = placeholdersIn(tokens);
  const problems = used.flatMap((placeholder) => {
    const inEnglish = wanted.find(({ name }) => name === placeholder.name);
    return inEnglish
      ? [...problemsOfUse(placeholder, inEnglish, locale)]
      : `{${placeholder.name}} is not in the English`;
  });
  for (const { name, type } of wanted) {
    if (!used.some((placeholder) => placeholder.name === name)) {
      problems.push(`{${name}} is missing`);
    } else if (type && formsThatHide(source, name, 'en').length === 0) {
      for (const form of formsThatHide(tokens, name, locale))
        problems.push(`{${name}} needs # in the form ${form}, which is for several numbers`);
    }
  }
  if (tagsIn(translation) !== tagsIn(english)) problems.push(`its tags must be ${tagsIn(english)}`);
  return [...new Set(problems)];
}
