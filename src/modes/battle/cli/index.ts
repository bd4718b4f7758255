import { botNamed, oneOf, wholeNumber } from '../../../platform/cli/flags';
import type { ModeCli } from '../../../platform/cli/mode-cli';
import { entry } from '../rules/rulebook';
import { printSetup } from '../rules/setup';

export default {
  mode: 'battle',
  simulation: {
    flags: { class: 'CLASS', depth: 'N', kit: 'N' },
    help: [
      '       In battle also newcomer, hinted, follower, blind, drifter or comboless',
      'CLASS  mage (the default), warrior or rogue',
      'In battle, --depth is from 0 (the default) to 10, and --kit from 1 (the default) to 3.',
    ],
    rows: [
      ['winRate', 'Runs won', 'share'],
      ['medianTurnsPerFight', 'Median turns per fight'],
      ['combosPerFight', 'Combos per fight'],
      ['lossesByRoom', 'Losses by room'],
      ['distinctHands', 'Different hands at the end'],
      ['medianBestHit', 'Median best hit in a win'],
      ['medianFirstBestHit', 'The same, in its first fight'],
    ],
    async prepare({ flags, ...trial }) {
      const { BATTLE_BOTS, CLASS_IDS, simulateRuns } = await import('../bot');
      const bot = botNamed(flags.bot, BATTLE_BOTS);
      const { classes, depths } = bot.mode.rules;
      const classId = oneOf('class', flags.class ?? CLASS_IDS[0], CLASS_IDS);
      const depth = wholeNumber('depth', flags.depth ?? '0', 0, depths.length);
      const kit = wholeNumber('kit', flags.kit ?? '1', 1, entry(classes, classId).kits.length);
      return () => simulateRuns(bot, printSetup({ classId, depth, kit: kit - 1 }), trial);
    },
  },
} satisfies ModeCli;
