/** What a catalogue tells translators about a message. Unlike a context, it is no part of the id. */
import FILE_NOTES from '../../src/locales/notes.json' with { type: 'json' };
import type { FoundMessage } from './find.ts';

/** By `element`, or by `element attribute`. The first that fits is taken. */
const PLACE_NOTES: readonly (readonly [RegExp, string])[] = [
  [/ (aria-\w+|alt)$/, 'Read aloud.'],
  [/ placeholder$/, 'Shown in an empty text field.'],
  [/^(button|summary|\w*Button label)$/, 'A button.'],
  [/^a$/, 'A link.'],
  [/^(h\d|caption|(\w+ )?legend|[A-Z]\w* title)$/, 'A heading.'],
  [/^th$/, 'The heading of a row or a column.'],
  [/^(dt|(\w+ )?label)$/, 'A label.'],
];

/** Placeholders whose names do not say what they hold. Each name has no article and no case. */
const VALUE_NOTES: Readonly<Record<string, string>> = {
  cause: 'the name of an ability, relic or status, or a cause such as “a fuse”',
  cell: 'a cell such as c3',
  cells: 'a list of cells or of what they hold',
  feat: 'a task such as “Make a special gem”',
  harmful: '“Burn and Poison”',
  hero: 'Mage, Warrior or Rogue',
  measured: 'the name of a status',
  pool: 'Ember, Spark or Tide',
  share: 'a percentage',
};

const placeNote = (place: string): string | undefined =>
  PLACE_NOTES.find(([pattern]) => pattern.test(place))?.[1];

/** That of the longest path in notes.json with which the file's own path begins. */
function fileNote(file: string): string | undefined {
  const fitting = Object.entries(FILE_NOTES).filter(([path]) => file.startsWith(`src/${path}`));
  return fitting.toSorted(([a], [b]) => b.length - a.length)[0]?.[1];
}

/** `file` is relative to the project. */
export function noteOn(file: string, { message, places }: FoundMessage): string | undefined {
  const values = Object.entries(VALUE_NOTES)
    .filter(([name]) => message.includes(`{${name}}`))
    .map(([name, meaning]) => `{${name}} is ${meaning}.`);
  const notes = [places.map(placeNote).findLast(Boolean), fileNote(file), ...values];
  return notes.filter(Boolean).join(' ') || undefined;
}
