import { botNamed, wholeNumber } from '../../../platform/cli/flags';
import type { ModeCli } from '../../../platform/cli/mode-cli';
import { LAST_LEVEL } from '../rules/level';

export default {
  mode: 'expedition',
  simulation: {
    flags: { level: 'N' },
    help: [`In expedition, --level is from 1 to ${LAST_LEVEL}.`],
    rows: [
      ['winRate', 'Levels won', 'share'],
      ['threeStarRate', 'Won with three stars', 'share'],
    ],
    async prepare({ flags, ...trial }) {
      const { LEVEL_BOTS, simulateLevel } = await import('../bot');
      const bot = botNamed(flags.bot, LEVEL_BOTS);
      const level = wholeNumber('level', flags.level, 1, LAST_LEVEL);
      return () => simulateLevel(bot, level, trial);
    },
  },
} satisfies ModeCli;
