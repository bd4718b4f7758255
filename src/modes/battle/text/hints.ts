/** Words for an open combo. */
import { counted } from '../../../engine/words';
import { t } from '../../../platform/language/t';
import type { Obstacle, OpenCombo } from '../rules/reach';
import { HERO } from '../rules/state';
import { TARGET_RULE_TEXT } from './entries';
import { prizeName, shortWhoName, whoName } from './names';

/** Whom the next step wants: `Basalt Brute`, `any enemy`, `yourself` or `the board`. */
export function aimText({ owner, hint, targets }: OpenCombo, nameOf = whoName): string {
  if (owner.id !== HERO) return hint.next.rule === 'self' ? 'itself' : 'you';
  if (hint.next.isFeat) return 'the board';
  if (targets.some(({ id }) => id === HERO)) return 'yourself';
  return targets.length > 1 && hint.next.rule !== 'different'
    ? 'any enemy'
    : targets.map(nameOf).join(' or ');
}

/** To stand beside the next step's icon: `Brute`, or a feat without its verb, as in `chain 2`. */
export function shortAimText(open: OpenCombo): string {
  const { isFeat, name } = open.hint.next;
  if (isFeat) return t(name).replace(/^\w+ (off )?(a )?/, '');
  return aimText(open, shortWhoName);
}

function nextText(open: OpenCombo): string {
  const { owner, hint, targets } = open;
  const { name, rule } = hint.next;
  const isNarrowed =
    rule === 'different' || (rule === 'same' && targets.some(({ id }) => id === hint.lastTarget));
  return owner.id === HERO && isNarrowed
    ? `${t(name)} ${TARGET_RULE_TEXT[rule]}, ${aimText(open)}`
    : `${t(name)} on ${aimText(open)}`;
}

export const OBSTACLE_TEXT: Readonly<Record<Obstacle, string>> = {
  unlearnt: 'a step is still to learn',
  target: 'no other enemy to aim at',
  time: 'its window closes too soon',
  reset: 'an enemy is about to end it',
  over: 'as things stand, the fight ends first',
};

const relicName = (id: string): string => prizeName({ type: 'relic', id });

/** In a word or two, for a combo that has an obstacle. */
export function verdictText({ longShot }: OpenCombo): string {
  if (!longShot) return "Can't finish";
  return longShot.relic ? `Needs ${relicName(longShot.relic)}` : 'Unlikely';
}

export function hintText(open: OpenCombo): string {
  const { owner, hint, obstacle, longShot } = open;
  const { name, step, total, percent, turnsLeft } = hint;
  const progress = `${owner.id === HERO ? '' : `${whoName(owner)}'s `}${t(name)}, step ${step} of ${total}, ${percent}%.`;
  const next = `Next: ${nextText(open)}. ${counted(turnsLeft, 'turn')} left.`;
  if (!obstacle) return `${progress} ${next}`;
  const why = OBSTACLE_TEXT[obstacle];
  if (!longShot) return `${progress} It cannot be finished: ${why}.`;
  return longShot.relic
    ? `${progress} It is at risk: ${why}, but the ${relicName(longShot.relic)} may save it. ${next}`
    : `${progress} It is unlikely to be finished: ${why}.`;
}
