/** What lies beyond the basics. Each is taught once it has come up, until it has been read. */
import { eventsOfType, type GameEvent } from '../../../../engine/events';
import { USUAL_LAWS } from '../../../../engine/laws';
import { fill, msg, type Message } from '../../../../engine/message';
import type { CastPreview } from '../../rules/preview';
import { idsInHand } from '../../rules/rulebook';
import { HERO, type BattleGame } from '../../rules/state';
import { heroStat, openCombos } from '../../view';

export interface Idea {
  readonly lesson: string;
  readonly icon: string;
  /** It may be up for several turns, so it says nothing that a move could make untrue. */
  readonly text: Message;
  /** The hand that it came up with. After a trade it might name an ability that has gone. */
  readonly hand: string;
}

/** A fight at rest. */
export interface Situation {
  readonly game: BattleGame;
  readonly previews: readonly CastPreview[];
  /** Those of the last command. */
  readonly events: readonly GameEvent[];
}

export const AIM_IDEA = 'battle-aim';

/** The most pressing first. A text is null until its idea has come up. */
const IDEAS: readonly (Pick<Idea, 'lesson' | 'icon'> & {
  textFor(now: Situation): Message | null;
})[] = [
  {
    lesson: 'battle-feat',
    icon: 'make-special',
    textFor({ game }) {
      const { hint } =
        openCombos(game.state).find(
          ({ owner, hint, obstacle }) => owner.id === HERO && hint.next.isFeat && !obstacle,
        ) ?? {};
      if (!hint) return null;
      return fill(msg('A feat is a combo step that you take on the board. In {combo}: {feat}.'), {
        combo: hint.name,
        feat: hint.next.name,
      });
    },
  },
  {
    lesson: 'battle-surge',
    icon: 'surge',
    textFor({ game: { state } }) {
      if (state.run.hero.surges === 0) return null;
      const discount = heroStat(state, 'surgeDiscount');
      return discount > 0
        ? fill(
            msg(
              'A Surge is one extra cast, for {discount, number} less mana. Make a special gem to earn one.',
            ),
            { discount },
          )
        : msg('A Surge is one extra cast. Make a special gem to earn one.');
    },
  },
  {
    lesson: 'battle-overcharge',
    icon: 'overcharge',
    textFor: ({ game: { state } }) =>
      state.run.hero.overcharge > 0
        ? msg('Mana that does not fit becomes Overcharge, which adds damage to your next combo.')
        : null,
  },
  {
    lesson: 'battle-chain',
    icon: 'chain-2',
    textFor: ({ game: { laws = USUAL_LAWS }, events }) =>
      eventsOfType(events, 'cleared').some(({ chain }) => chain > 1)
        ? fill(
            msg(
              'Gems that match as they fall are a chain. A chain of {length, number} earns a Surge and a reward tile.',
            ),
            { length: laws.firstReward },
          )
        : null,
  },
  {
    lesson: AIM_IDEA,
    icon: 'aim',
    textFor({ previews }) {
      const ability = previews.find((each) => each.needsAim && !each.refusal)?.ability.name;
      if (!ability) return null;
      return fill(msg('{ability} is aimed. Press it, then choose a place on the board.'), {
        ability,
      });
    },
  },
];

export const IDEA_IDS = IDEAS.map(({ lesson }) => lesson);

/** Those that come up now, with those that came up before. */
export function ideasBy(now: Situation, before: readonly Idea[]): Idea[] {
  const hand = idsInHand(now.game.state.run.hero).join();
  const waiting = before.filter((idea) => idea.hand === hand);
  return IDEAS.flatMap(({ lesson, icon, textFor }) => {
    const text = textFor(now);
    return text ? { lesson, icon, text, hand } : waiting.filter((idea) => idea.lesson === lesson);
  });
}
