/** Writes content/deep.ts, as docs/contributing/levels-and-puzzles.md describes. */
import { writeFileSync } from 'node:fs';
import { LEVEL_NUMBERS, levelAt } from '../content/levels';
import { printCode } from '../rules/code';
import { audition } from './deep/audition';
import { generate } from './deep/generate';
import { FIRST_DEEP_LEVEL, schedule } from './deep/schedule';

const earlier = LEVEL_NUMBERS.filter((number) => number < FIRST_DEEP_LEVEL).map(levelAt);
const lines: string[] = [];
for (const level of generate(schedule(), earlier, audition)) {
  const code = printCode({ ...level, name: '' });
  console.log(`${FIRST_DEEP_LEVEL + lines.length} ${level.name}: ${level.moves} moves`);
  lines.push(`  [msg('${level.name}', 'Name of a level'), IDEAS.${level.idea}, '${code}'],`);
}

writeFileSync(
  new URL('../content/deep.ts', import.meta.url),
  `/** The Deep, from level ${FIRST_DEEP_LEVEL}: each level's name, idea and code. \`npm run deep\` writes this file. */
import { msg, type Message } from '../../../engine/message';
import { IDEAS } from './ideas';

// prettier-ignore
export const DEEP: readonly (readonly [name: Message, idea: Message, code: string])[] = [
${lines.join('\n')}
];
`,
);
