/** Words for an open combo. */
import { fill, msg, type Message } from '../../../engine/message';
import { formatChoices, joinSentences } from '../../../platform/language/format';
import { piecesOf, t } from '../../../platform/language/t';
import type { Obstacle, OpenCombo } from '../rules/reach';
import { HERO } from '../rules/state';
import { eitherName, prizeName, shortStepName, shortWhoName, whoName } from './names';

/** Whom the next step wants, unless that takes their names. */
type Aim = 'nobody' | 'itself' | 'you' | 'yourself' | 'anyEnemy';

function aimOf({ owner, hint: { next }, targets }: OpenCombo): Aim | null {
  if (owner.id !== HERO) return next.rule === 'self' ? 'itself' : 'you';
  if (next.isFeat || targets.length === 0) return 'nobody';
  if (targets.some(({ id }) => id === HERO)) return 'yourself';
  return targets.length > 1 && next.rule !== 'different' ? 'anyEnemy' : null;
}

const NEXT_STEPS: Readonly<Record<Aim, Message<{ step: Message }>>> = {
  nobody: msg('Next: <b>{step}</b>.'),
  itself: msg('Next: <b>{step}</b> on itself.'),
  you: msg('Next: <b>{step}</b> on you.'),
  yourself: msg('Next: <b>{step}</b> on yourself.'),
  anyEnemy: msg('Next: <b>{step}</b> on any enemy.'),
};

const SHORT_AIMS: Readonly<Record<Exclude<Aim, 'nobody'>, Message>> = {
  itself: msg('itself', 'Whom an enemy’s move is for'),
  you: msg('you', 'Whom an enemy’s move is for'),
  yourself: msg('yourself', 'Whom to cast an ability on'),
  anyEnemy: msg('any enemy', 'Whom to cast an ability on'),
};

/** It has markup, for `Trans`. */
export function nextStep(open: OpenCombo): Message {
  const [aim, step] = [aimOf(open), open.hint.next.name];
  return aim
    ? fill(NEXT_STEPS[aim], { step })
    : fill(msg('Next: <b>{step}</b> on {enemies}.'), { step, enemies: eitherName(open.targets) });
}

/** To stand beside the next step's icon: "Brute", or for a feat, "chain 2". */
export function shortAimText(open: OpenCombo): string {
  const aim = aimOf(open);
  if (aim === 'nobody') return shortStepName(open.hint.next.ability);
  return aim ? t(SHORT_AIMS[aim]) : formatChoices(open.targets.map(shortWhoName));
}

const OBSTACLES: Readonly<Record<Obstacle, Message>> = {
  unlearnt: msg('You lack one of its abilities.'),
  target: msg('There is no other enemy to aim at.'),
  time: msg('Too few turns are left.'),
  reset: msg('An enemy is about to end it.'),
  over: msg('The fight will probably end first.'),
};

const relicName = (id: string): string => prizeName({ type: 'relic', id });

function verdictOf({ longShot }: OpenCombo): string {
  if (!longShot) return t('Can’t finish.');
  return longShot.relic
    ? t('Needs {relic}.', { relic: relicName(longShot.relic) })
    : t('Unlikely to finish.');
}

/** For a chip: how a combo's chances stand, and why. */
export const obstacleText = (open: OpenCombo, obstacle: Obstacle): string =>
  joinSentences([verdictOf(open), t(OBSTACLES[obstacle])]);

function progressText({ owner, hint: { name: combo, step, total, percent } }: OpenCombo): string {
  const progress = { combo, step, total, percent };
  return owner.id === HERO
    ? t('{combo}, step {step, number} of {total, number}, {percent, number}%.', progress)
    : t('{enemy}’s {combo}, step {step, number} of {total, number}, {percent, number}%.', {
        ...progress,
        enemy: whoName(owner),
      });
}

function outlookOf(open: OpenCombo): string[] {
  const { hint, obstacle, longShot } = open;
  const next = [
    piecesOf(nextStep(open))
      .map(({ text }) => text)
      .join(''),
    t('{turns, plural, one {# turn} other {# turns}} left.', { turns: hint.turnsLeft }),
  ];
  if (!obstacle) return next;
  const why = t(OBSTACLES[obstacle]);
  if (!longShot) return [t('It cannot be finished.'), why];
  if (!longShot.relic) return [t('It is unlikely to be finished.'), why];
  const hope = t('Your {relic} may save it.', { relic: relicName(longShot.relic) });
  return [t('It is at risk.'), why, hope, ...next];
}

export const hintText = (open: OpenCombo): string =>
  joinSentences([progressText(open), ...outlookOf(open)]);
