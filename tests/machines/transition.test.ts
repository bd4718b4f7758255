import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createActor } from 'xstate';
import { MACHINES } from '../../scripts/diagrams/charts';

const steppedByRules = Object.keys(import.meta.glob('../../machines/**/*.ts')).filter((path) =>
  /= transition\(/.test(readFileSync(new URL(path, import.meta.url), 'utf8')),
);

// `transition()` builds an actor with no input on every call, and hides whatever that throws.
it.each(steppedByRules)('%s needs no input, since it is stepped with transition()', (path) => {
  const machine = MACHINES[/([\w-]+)\.ts$/.exec(path)[1]];
  expect(createActor(machine).getSnapshot()).toMatchObject({ status: 'active', error: undefined });
});
