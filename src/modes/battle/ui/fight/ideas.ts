/** What lies beyond the basics. Each is taught once, when it first comes up. */
import { eventsOfType, type GameEvent } from '../../../../engine/events';
import { USUAL_LAWS } from '../../../../engine/laws';
import { isDue, type Learner } from '../../../../kit/lessons';
import { t } from '../../../../platform/language/t';
import type { CastPreview } from '../../rules/preview';
import { HERO, type BattleGame } from '../../rules/state';
import { heroStat, openCombos, overchargeBonus } from '../../view';

export interface Idea {
  /** Its name as a lesson. */
  readonly id: string;
  readonly icon: string;
  readonly text: string;
}

/** A fight at rest. */
export interface Situation {
  readonly game: BattleGame;
  readonly previews: readonly CastPreview[];
  /** Those of the last cast or swap. */
  readonly events: readonly GameEvent[];
}

export const AIM_IDEA = 'battle-aim';

/** The most pressing first. A text is null until its idea has come up. */
const IDEAS: readonly (Omit<Idea, 'text'> & { textFor(now: Situation): string | null })[] = [
  {
    id: 'battle-feat',
    icon: 'make-special',
    textFor({ game }) {
      const { hint } =
        openCombos(game.state).find(
          ({ owner, hint, obstacle }) => owner.id === HERO && hint.next.isFeat && !obstacle,
        ) ?? {};
      if (!hint) return null;
      return `A feat is a combo step that you take on the board. ${t(hint.next.name)} to carry on ${t(hint.name)}.`;
    },
  },
  {
    id: 'battle-surge',
    icon: 'surge',
    textFor({ game: { state } }) {
      if (state.run.hero.surges === 0) return null;
      const discount = heroStat(state, 'surgeDiscount');
      const cheaper = discount > 0 ? `, for ${discount} less mana` : '';
      return `You hold a Surge: an extra cast on any turn${cheaper}. Each special that you make earns one.`;
    },
  },
  {
    id: 'battle-overcharge',
    icon: 'overcharge',
    textFor: ({ game: { state } }) =>
      state.run.hero.overcharge > 0
        ? `Mana past a full pool is Overcharge. Yours adds ${overchargeBonus(state)}% to the damage of the next combo you finish.`
        : null,
  },
  {
    id: 'battle-chain',
    icon: 'chain-2',
    textFor: ({ game: { laws = USUAL_LAWS }, events }) =>
      eventsOfType(events, 'cleared').some(({ chain }) => chain > 1)
        ? `Gems that match as they fall are a chain, and pay mana too. Chain ${laws.firstReward} drops a reward tile and earns a Surge.`
        : null,
  },
  {
    id: AIM_IDEA,
    icon: 'aim',
    textFor({ previews }) {
      const { name, aim } = previews.find((each) => each.needsAim && !each.refusal)?.ability ?? {};
      if (!name || !aim) return null;
      return `${t(name)} is aimed. Press it, then choose a place on the board to see just what it would do there.`;
    },
  },
];

export const IDEA_IDS = IDEAS.map(({ id }) => id);

export function ideaFor(now: Situation, learner: Learner): Idea | null {
  for (const { id, icon, textFor } of IDEAS) {
    const text = isDue(learner, id) && textFor(now);
    if (text) return { id, icon, text };
  }
  return null;
}
