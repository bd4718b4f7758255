import { botNamed, wholeNumber } from '../../../platform/cli/flags';
import type { ModeCli } from '../../../platform/cli/mode-cli';
import { UsageError } from '../../../platform/cli/usage-error';
import { findLink } from '../../../platform/links/find-link';
import { addProblemWords } from '../../../platform/words/problems';
import { levelAt } from '../content/levels';
import { LAST_LEVEL, type LevelPlan } from '../rules/level';
import { readPlayable } from '../rules/made';
import { UNPLAYABLE } from '../ui/level-problem-words';

async function levelNamed(text: string | undefined): Promise<LevelPlan> {
  if (!text || !/#|%23|:\/\//.test(text)) return levelAt(wholeNumber('level', text, 1, LAST_LEVEL));
  const route = await findLink(text);
  if (route.type !== 'mode' || route.mode !== 'level') {
    throw new UsageError('This is not a link to a made level: it has no #/level?code=.');
  }
  addProblemWords(UNPLAYABLE);
  return readPlayable(route.setup ?? '');
}

const expedition: ModeCli = {
  mode: 'expedition',
  simulation: {
    flags: { level: 'N' },
    help: [`In expedition, --level is from 1 to ${LAST_LEVEL}, or a made level's link in quotes.`],
    rows: [
      ['winRate', 'Levels won', 'share'],
      ['threeStarRate', 'Won with three stars', 'share'],
    ],
    async prepare({ flags, ...trial }) {
      const { LEVEL_BOTS, simulateLevel } = await import('../bot');
      const bot = botNamed(flags.bot, LEVEL_BOTS);
      const level = await levelNamed(flags.level);
      return () => simulateLevel(bot, level, trial);
    },
  },
};

const madeLevel: ModeCli = {
  mode: 'level',
  whyNoBots: "For a made level, use --mode expedition --level 'LINK'.",
};

export default [expedition, madeLevel];
