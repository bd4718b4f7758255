/** Why the coach's swap is better. Each sentence follows the one that names that swap. */
import { msg, type Message } from '../../engine/message';
import { joinSentences } from '../../platform/language/format';
import { t } from '../../platform/language/t';
import type { Reason } from '../reasons';
import type { HeldKind, MadeKind, WayOut } from '../special-kinds';

/** `likely` is for a claim that new gems could spoil. */
type Claim = Readonly<Record<'sure' | 'likely', Message>>;

const MAKES: Readonly<Record<MadeKind, Claim>> = {
  flame: { sure: msg('It makes a Flame Gem.'), likely: msg('It will probably make a Flame Gem.') },
  star: { sure: msg('It makes a Star Gem.'), likely: msg('It will probably make a Star Gem.') },
  hypercube: {
    sure: msg('It makes a Hypercube.'),
    likely: msg('It will probably make a Hypercube.'),
  },
};

const USES: Readonly<Record<HeldKind, Claim>> = {
  flame: {
    sure: msg('It uses your Flame Gem.'),
    likely: msg('It will probably use your Flame Gem.'),
  },
  star: { sure: msg('It uses your Star Gem.'), likely: msg('It will probably use your Star Gem.') },
  hypercube: {
    sure: msg('It uses your Hypercube.'),
    likely: msg('It will probably use your Hypercube.'),
  },
  multiplier: {
    sure: msg('It uses your Multiplier.'),
    likely: msg('It will probably use your Multiplier.'),
  },
  wildcard: {
    sure: msg('It uses your Wildcard.'),
    likely: msg('It will probably use your Wildcard.'),
  },
  rainbow: {
    sure: msg('It uses your Rainbow.'),
    likely: msg('It will probably use your Rainbow.'),
  },
};

const SAVES: Readonly<Record<HeldKind, Claim>> = {
  flame: {
    sure: msg('It saves your Flame Gem for later.'),
    likely: msg('It will probably save your Flame Gem for later.'),
  },
  star: {
    sure: msg('It saves your Star Gem for later.'),
    likely: msg('It will probably save your Star Gem for later.'),
  },
  hypercube: {
    sure: msg('It saves your Hypercube for later.'),
    likely: msg('It will probably save your Hypercube for later.'),
  },
  multiplier: {
    sure: msg('It saves your Multiplier for later.'),
    likely: msg('It will probably save your Multiplier for later.'),
  },
  wildcard: {
    sure: msg('It saves your Wildcard for later.'),
    likely: msg('It will probably save your Wildcard for later.'),
  },
  rainbow: {
    sure: msg('It saves your Rainbow for later.'),
    likely: msg('It will probably save your Rainbow for later.'),
  },
};

const KEEPS: Readonly<Record<WayOut, Claim>> = {
  hypercube: {
    sure: msg('It keeps your Hypercube for when you have no other swap.'),
    likely: msg('It will probably keep your Hypercube for when you have no other swap.'),
  },
  rainbow: {
    sure: msg('It keeps your Rainbow for when you have no other swap.'),
    likely: msg('It will probably keep your Rainbow for when you have no other swap.'),
  },
};

const GIVES_WAY_OUT: Claim = {
  sure: msg('A Hypercube can rescue you when you have no other swap.'),
  likely: msg('If it survives, the Hypercube can rescue you when you have no other swap.'),
};

const state = ({ sure, likely }: Claim, isSure: boolean): string => t(isSure ? sure : likely);

export function describeReason(reason: Reason): string {
  switch (reason.type) {
    case 'makes':
      return state(MAKES[reason.kind], reason.isSure);
    case 'uses':
      return state(USES[reason.kind], reason.isSure);
    case 'saves':
      return state(SAVES[reason.kind], reason.isSure);
    case 'keepsWayOut':
      return state(KEEPS[reason.kind], reason.isSure);
    case 'givesWayOut':
      return state(GIVES_WAY_OUT, reason.isSure);
    case 'combo':
      return reason.isSure
        ? t('The falling gems match again, for a combo of {length, number} or more.', reason)
        : t('The falling gems will probably make a combo of {length, number} or more.', reason);
    case 'gems':
      return t(
        'It clears {better, plural, one {# gem} other {# gems}} instead of {worse, number}.',
        reason,
      );
    case 'points':
      return t(
        'It scores about {better, plural, one {# point} other {# points}} on average, instead of {worse, number}.',
        reason,
      );
    case 'risk':
      return reason.better === 0
        ? t(
            'It cuts the risk that this move ends the game from about {worse, number}% to almost none.',
            reason,
          )
        : t(
            'It cuts the risk that this move ends the game from about {worse, number}% to {better, number}%.',
            reason,
          );
    case 'swaps':
      return t(
        'It leaves about {better, plural, one {# possible swap} other {# possible swaps}} instead of {worse, number}, so you are less likely to run out.',
        reason,
      );
    case 'scoresMore':
      return t('It tends to score more.');
    case 'holdsMore':
      return t('It tends to leave you more special gems, or stronger ones.');
    case 'safer':
      return t('It makes you less likely to run out of swaps.');
    case 'moreChoice':
      return t('It tends to leave more swaps to choose from.');
    case 'setsUp':
      return t('It tends to set up a stronger next move.');
    case 'earnsTime':
      return t('It tends to put more time on the clock.');
  }
}

export const describeReasons = (reasons: readonly Reason[]): string =>
  joinSentences(reasons.map(describeReason));
