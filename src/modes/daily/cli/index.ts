import { BOTS } from '../../../coach/bot/bots';
import { simulateBoards } from '../../../coach/bot/simulation';
import type { Game } from '../../../engine/game';
import { botNamed } from '../../../platform/cli/flags';
import type { ModeCli } from '../../../platform/cli/mode-cli';
import { medalShares } from '../bot/medal-shares';
import { daily } from '../rules/mode';

/** Each game has a board of its own, whose medals take 300 more games to set. */
const MOST_JUDGED = 200;

export default {
  mode: 'daily',
  simulation: {
    help: [
      `In daily, the first ${MOST_JUDGED} games are judged for medals, which takes a moment for each.`,
    ],
    rows: [
      ['medalGames', 'Games judged for medals'],
      ['none', 'No medal', 'share'],
      ['bronze', 'Bronze', 'share'],
      ['silver', 'Silver', 'share'],
      ['gold', 'Gold', 'share'],
    ],
    async prepare({ flags, ...trial }) {
      const bot = botNamed(flags.bot, BOTS);
      return () => {
        const ends: Game[] = [];
        const keep = (end: Game): unknown => ends.length < MOST_JUDGED && ends.push(end);
        return {
          ...simulateBoards(daily, bot, trial, undefined, keep),
          medalGames: ends.length,
          untimed: () => ({ medals: medalShares(ends) }),
        };
      };
    },
  },
} satisfies ModeCli;
