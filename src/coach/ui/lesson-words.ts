/** What the coach says of one costly move, and of another try at it. */
import { msg, type Message } from '../../engine/message';
import { joinSentences } from '../../platform/language/format';
import { t } from '../../platform/language/t';
import { roughCost } from '../grade';
import type { Fault } from '../mistakes';
import type { Lesson } from '../lessons';
import { isSolved, type Verdict } from '../second-try';
import type { HeldKind, MadeKind, WayOut } from '../special-kinds';

type Headline = Message<{ move: number }>;

const SPENT_EARLY: Readonly<Record<WayOut, Headline>> = {
  hypercube: msg('Move {move, number} used a Hypercube too soon'),
  rainbow: msg('Move {move, number} used a Rainbow too soon'),
};

const MISSED: Readonly<Record<MadeKind, Headline>> = {
  flame: msg('Move {move, number} could have made a Flame Gem'),
  star: msg('Move {move, number} could have made a Star Gem'),
  hypercube: msg('Move {move, number} could have made a Hypercube'),
};

const LEFT_UNUSED: Readonly<Record<HeldKind, Headline>> = {
  flame: msg('Move {move, number} could have used a Flame Gem'),
  star: msg('Move {move, number} could have used a Star Gem'),
  hypercube: msg('Move {move, number} could have used a Hypercube'),
  multiplier: msg('Move {move, number} could have used a Multiplier'),
  wildcard: msg('Move {move, number} could have used a Wildcard'),
  rainbow: msg('Move {move, number} could have used a Rainbow'),
};

function headlineFor(fault: Fault | null): Headline {
  switch (fault?.type) {
    case 'spentEarly':
      return SPENT_EARLY[fault.kind];
    case 'missedSpecial':
      return MISSED[fault.kind];
    case 'leftUnused':
      return LEFT_UNUSED[fault.kind];
    case 'missedCombo':
      return msg('Move {move, number} missed a combo');
    case 'ranDry':
      return msg('Move {move, number} risked running out of swaps');
    default:
      return msg('Move {move, number} missed a better swap');
  }
}

/** It names no cell, so the better move is still there to find. */
export const headlineOf = ({ game, fault }: Lesson): string =>
  t(headlineFor(fault), { move: game.moves + 1 });

export const describeLoss = (lesson: Lesson): string =>
  t(
    lesson.grade === 'blunder'
      ? msg('A blunder: about {points, plural, one {# point} other {# points}} lost')
      : msg('A slip: about {points, plural, one {# point} other {# points}} lost'),
    { points: roughCost(lesson) },
  );

const VERDICTS: Readonly<Record<Verdict['type'], Message>> = {
  best: msg('That is the best swap.'),
  asGood: msg('That is about as good as the best swap.'),
  same: msg('That is the swap you played.'),
  better: msg('Better than the swap you played.'),
  noBetter: msg('No better than the swap you played.'),
};

export const describeVerdict = (verdict: Verdict): string =>
  joinSentences([
    t(VERDICTS[verdict.type]),
    !isSolved(verdict) &&
      t('The best is worth about {points, plural, one {# point} other {# points}} more.', {
        points: roughCost(verdict),
      }),
  ]);
