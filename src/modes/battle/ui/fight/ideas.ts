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
      return t('A feat is a combo step that you take on the board. Next for {combo}: {feat}.', {
        combo: hint.name,
        feat: hint.next.name,
      });
    },
  },
  {
    id: 'battle-surge',
    icon: 'surge',
    textFor({ game: { state } }) {
      if (state.run.hero.surges === 0) return null;
      const discount = heroStat(state, 'surgeDiscount');
      return discount > 0
        ? t(
            'You hold a Surge: one extra cast, for {discount, number} less mana. Make a special gem to earn another.',
            { discount },
          )
        : t('You hold a Surge: one extra cast. Make a special gem to earn another.');
    },
  },
  {
    id: 'battle-overcharge',
    icon: 'overcharge',
    textFor: ({ game: { state } }) =>
      state.run.hero.overcharge > 0
        ? t(
            'Mana that does not fit becomes Overcharge. Yours adds {percent, number}% damage to your next combo.',
            { percent: overchargeBonus(state) },
          )
        : null,
  },
  {
    id: 'battle-chain',
    icon: 'chain-2',
    textFor: ({ game: { laws = USUAL_LAWS }, events }) =>
      eventsOfType(events, 'cleared').some(({ chain }) => chain > 1)
        ? t(
            'Gems that match as they fall are a chain, and give mana too. A chain of {length, number} earns a Surge and a reward tile.',
            { length: laws.firstReward },
          )
        : null,
  },
  {
    id: AIM_IDEA,
    icon: 'aim',
    textFor({ previews }) {
      const ability = previews.find((each) => each.needsAim && !each.refusal)?.ability.name;
      if (!ability) return null;
      return t(
        '{ability} is aimed. Press it, then choose a place on the board to see what it would do there.',
        { ability },
      );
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
