/** Words for the triggers of relics, statuses, traits and depths: a heading, then whole sentences. */
import { formatList } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import { CONTENT } from '../content';
import type { Trigger } from '../rules/language';
import { HEADINGS, WHOLE_TRIGGERS } from './clauses/headings';
import { PASSIVES } from './clauses/passives';
import { effectText } from './effects';
import { boundsOf, figuresOf } from './figures';
import { boundsShape, effectShape, isPassive, momentShape, say, shapeFrom } from './shapes';
import { triggerShape, type Bearer } from './shapes';

const HARMFUL = CONTENT.statuses.filter(({ triggers }) =>
  triggers.some(({ effects }) => effects.some(({ type }) => type === 'damage')),
);

function passiveSentences(trigger: Trigger, bearer: Bearer, stacks?: number): string[] {
  const context = { bearer, stacks };
  const harmful = formatList(HARMFUL.map(({ name }) => t(name)));
  const sentences = trigger.effects.map((effect) => {
    const shape = shapeFrom(trigger.on, trigger.if?.is, effectShape(effect, context));
    return say(PASSIVES[bearer], shape, { ...figuresOf(effect, context), harmful });
  });
  const bounds = boundsShape(trigger);
  if (!bounds) return sentences;
  return [say(HEADINGS[bearer], shapeFrom('while', bounds), boundsOf(trigger)), ...sentences];
}

const limitText = (times: number): string =>
  times === 1
    ? t('This works once a fight.')
    : t('This works up to {times, plural, one {# time} other {# times}} a fight.', { times });

function firedSentences(trigger: Trigger, bearer: Bearer, stacks?: number): string[] {
  const { on, counter, effects } = trigger;
  const bounds = boundsOf(trigger);
  const whole = WHOLE_TRIGGERS[bearer][triggerShape(trigger, bearer)];
  if (whole) return [t(whole, bounds)];

  const moment = momentShape(trigger);
  const counting = bounds.every > 0 && HEADINGS[bearer][shapeFrom(moment, 'every')];
  const sentences = [
    counting ? t(counting, bounds) : say(HEADINGS[bearer], moment, bounds),
    ...effects.map((effect) => effectText(effect, { bearer, stacks, moment: on })),
  ];
  if (!counter || counting) return sentences;
  return [
    ...sentences,
    'every' in counter
      ? t('This works once in every {every, plural, one {# time} other {# times}}.', counter)
      : limitText(counter.perFight),
  ];
}

export const hasHeading = (trigger: Trigger): boolean =>
  !isPassive(trigger) || boundsShape(trigger) !== '';

/** What has no heading comes first, where it cannot be read as part of what has. */
export function triggerSentences(
  triggers: readonly Trigger[],
  bearer: Bearer,
  stacks?: number,
): string[] {
  return triggers
    .toSorted((a, b) => Number(hasHeading(a)) - Number(hasHeading(b)))
    .flatMap((each) => (isPassive(each) ? passiveSentences : firedSentences)(each, bearer, stacks));
}
