/** What is true of an offer and a hand that makes the one suit the other. It is all read from the content. */
import type { Message } from '../../../engine/message';
import { COLOUR_IDS, type Colour } from '../../../engine/tile';
import type { Ability, Combo, Content, Feat, Named, Relic } from '../rules/definitions';
import { POOL_COLOURS, STRIKE_COLOUR } from '../rules/language';
import type { Effect, Measure, Stat, Tag, Trigger } from '../rules/language';
import { abilityOf, combosFor, combosInHand, entry, featOf } from '../rules/rulebook';
import { idsInHand, lackedFor, sameAbility } from '../rules/rulebook';
import type { Hero } from '../rules/state';
import { comboWorth, damageIn, ENEMIES } from './worth';

export interface Fit {
  readonly type:
    | ('hurt' | 'bossNext' | 'worksWhileHurt')
    | ('completes' | 'sparePool' | 'firstBlock' | 'nears' | 'finisher' | 'step')
    | ('spread' | 'time' | 'surges' | 'paysCombo' | 'mana' | 'moreGems' | 'givesGems')
    | ('stronger' | 'usesBlock' | 'getsGems' | 'setOffBy' | 'sameGems');
  /** The combos, the ability or the relic that it speaks of. */
  readonly names?: readonly Message[];
}

interface Build {
  readonly content: Content;
  readonly hand: readonly Ability[];
  /** The best first. */
  readonly combos: readonly Combo[];
  readonly relics: readonly Relic[];
}

const byWorth = (content: Content, combos: readonly Combo[]): Combo[] =>
  combos.toSorted((a, b) => comboWorth(content, b, ENEMIES) - comboWorth(content, a, ENEMIES));

const buildOf = (content: Content, hero: Hero): Build => ({
  content,
  hand: hero.hand.map((held) => abilityOf(content, held)),
  combos: byWorth(content, combosInHand(content, hero.kind, idsInHand(hero))),
  relics: hero.relics.map((id) => entry(content.relics, id)),
});

const about = (type: Fit['type'], what: Named | false | undefined): Fit | null =>
  what ? { type, names: [what.name] } : null;

const uses = ({ steps }: Combo, id: string): boolean =>
  steps.some(({ ability }) => sameAbility(ability, id));

const castsOf = ({ hand }: Build, combo: Combo): Ability[] =>
  hand.filter(({ id }) => uses(combo, id));

const featsOf = ({ content }: Build, { steps }: Combo): Feat[] =>
  steps.flatMap(({ ability }) => featOf(content, ability) ?? []);

/** Nothing if the last step is a feat, or deals no damage. */
const finisherOf = ({ hand }: Build, { steps }: Combo): Ability | undefined =>
  hand.find(
    ({ id, effects }) => sameAbility(id, steps[steps.length - 1].ability) && damageIn(effects) > 0,
  );

const holding = ({ hand }: Build, test: (effect: Effect) => boolean): Ability | undefined =>
  hand.find(({ effects }) => effects.some(test));

const bearing = ({ relics }: Build, test: (effect: Effect) => boolean): Relic | undefined =>
  relics.find(({ triggers }) => triggers.some(({ effects }) => effects.some(test)));

const blocks = ({ type }: Effect): boolean => type === 'block';
const measureOf = (effect: Effect): Measure | undefined =>
  'plus' in effect ? effect.plus?.measure : undefined;

const raises = (effect: Effect, ...stats: Stat[]): boolean =>
  effect.type === 'raise' && stats.includes(effect.stat) && effect.amount > 0;

/** The kind or the colour of the gems that an effect puts on the board. */
function gemsFrom(effect: Effect): Tag | undefined {
  if (effect.type === 'plant') return effect.kind;
  if (effect.type === 'convert') return COLOUR_IDS[effect.to];
  return effect.type === 'raise' && effect.stat === 'starRun' ? 'star' : undefined;
}

/** The kind or the colour of the gems that a trigger works on. */
function gemsFor({ on, if: condition }: Trigger, effect: Effect): Tag | undefined {
  if (raises(effect, 'flameReach')) return 'flame';
  if (condition?.is === 'gems') return COLOUR_IDS[STRIKE_COLOUR];
  return on === 'collect' || on === 'setOff' || on === 'clearReward' ? condition?.is : undefined;
}

/** Whether the best combo is paid for by a colour, or any combo or relic waits for it. */
function needs(build: Build, colour: Colour): boolean {
  const { combos, relics } = build;
  const casts = combos.slice(0, 1).flatMap((combo) => castsOf(build, combo));
  const awaited = [
    ...combos.flatMap((combo) => featsOf(build, combo)).map((feat) => feat.if?.is),
    ...relics
      .flatMap(({ triggers }) => triggers)
      .flatMap((trigger) => trigger.effects.map((effect) => gemsFor(trigger, effect))),
  ];
  return (
    casts.some(({ pool }) => POOL_COLOURS[pool].includes(colour)) ||
    awaited.includes(COLOUR_IDS[colour])
  );
}

/** For a hero who has not learnt it yet, and the hero as they would be with it. */
export function abilityFit(content: Content, id: string, before: Hero, after: Hero): Fit | null {
  const [old, build] = [buildOf(content, before), buildOf(content, after)];
  const ability = entry(build.hand, id);
  const names = build.combos.filter((combo) => uses(combo, id)).map(({ name }) => name);
  if (names.length > 0) return { type: 'completes', names };
  if (!old.hand.some(({ pool }) => pool === ability.pool)) return { type: 'sparePool' };
  if (ability.effects.some(blocks) && !holding(old, blocks)) return { type: 'firstBlock' };
  const near = byWorth(content, combosFor(content, after.kind)).find(
    (combo) => uses(combo, id) && lackedFor(content, combo.steps, idsInHand(after)).length === 1,
  );
  // With a full hand, the ability that is still lacking would cost another trade.
  return about('nears', after.hand.length < content.handSize && near);
}

export function upgradeFit(content: Content, id: string, hero: Hero): Fit | null {
  const build = buildOf(content, hero);
  const { effects, upgrade } = entry(content.abilities, id);
  const hitsHarder = damageIn(upgrade.effects ?? effects) > damageIn(effects);
  const finished = build.combos.find((combo) => finisherOf(build, combo)?.id === id);
  const used = build.combos.find((combo) => uses(combo, id));
  return about('finisher', hitsHarder && finished) ?? about('step', used);
}

/** What in a build one effect of a relic would help, or be helped by. */
type Link = (build: Build, effect: Effect, trigger: Trigger) => Named | false | undefined;

/** The most telling first. */
const LINKS: readonly (readonly [Fit['type'], Link])[] = [
  [
    'time',
    ({ combos }, effect) =>
      (effect.type === 'refresh' || raises(effect, 'extraWindow')) && combos[0],
  ],
  [
    'finisher',
    (build, effect, trigger) =>
      ((trigger.on === 'dealing' && trigger.if?.is === 'finisher') ||
        effect.type === 'overcharge' ||
        raises(effect, 'overchargePercent')) &&
      build.combos.find((combo) => finisherOf(build, combo)),
  ],
  [
    'spread',
    (build, effect) =>
      raises(effect, 'finisherSpread') &&
      build.combos.find(
        (combo) =>
          !combo.bonuses.some(({ type }) => type === 'spread') &&
          finisherOf(build, combo)?.effects.some(
            (each) => each.type === 'damage' && each.on === 'target',
          ),
      ),
  ],
  [
    'givesGems',
    (build, effect) =>
      build.combos.find((combo) =>
        featsOf(build, combo).some((feat) => feat.if?.is && feat.if.is === gemsFrom(effect)),
      ),
  ],
  [
    'getsGems',
    (build, effect, trigger) => {
      const gems = gemsFor(trigger, effect);
      const makes = (each: Effect): boolean => gemsFrom(each) === gems;
      return gems && (holding(build, makes) ?? bearing(build, makes));
    },
  ],
  [
    'stronger',
    (build, effect) =>
      holding(build, (each) => {
        const measure = measureOf(each);
        return typeof measure === 'object'
          ? effect.type === 'status' &&
              effect.on !== 'self' &&
              effect.status === measure.targetStatus
          : measure === 'block' && raises(effect, 'keptBlock');
      }),
  ],
  [
    'stronger',
    (build, _, { on, if: condition }) =>
      on === 'dealing' &&
      condition?.is === 'status' &&
      holding(
        build,
        (each) =>
          each.type === 'status' &&
          entry(build.content.statuses, each.status).triggers.some(
            ({ effects }) => damageIn(effects) > 0,
          ),
      ),
  ],
  [
    'usesBlock',
    (build, effect) =>
      (measureOf(effect) === 'block' || raises(effect, 'keptBlock')) && holding(build, blocks),
  ],
  [
    'setOffBy',
    (build, _, trigger) => {
      const surges = ({ type }: Effect): boolean => type === 'surge';
      if (trigger.if?.is === 'surge') return holding(build, surges) ?? bearing(build, surges);
      // With a colour gone, long matches and chains both come more often.
      const isLucky = trigger.on === 'make' || (trigger.on === 'clear' && !!trigger.if?.atLeast);
      return isLucky && bearing(build, ({ type }) => type === 'ban');
    },
  ],
  ['paysCombo', ({ combos }, _, { on }) => on === 'combo' && combos[0]],
  [
    'moreGems',
    (build, effect) => effect.type === 'ban' && !needs(build, effect.colour) && build.combos[0],
  ],
  [
    'mana',
    ({ combos }, effect) =>
      (raises(effect, 'startMana') ||
        (effect.type === 'mana' && (effect.pool === 'each' || effect.pool === 'lowest'))) &&
      combos[0],
  ],
  [
    'surges',
    (build, effect) =>
      (effect.type === 'surge' || (effect.type === 'raise' && effect.stat === 'firstReward')) &&
      build.combos.find((combo) => castsOf(build, combo).length > 1),
  ],
  [
    'sameGems',
    (build, _, { on, if: condition }) =>
      on === 'collect' &&
      build.combos
        .flatMap((combo) => castsOf(build, combo))
        .find(
          ({ pool }) =>
            pool === condition?.is ||
            POOL_COLOURS[pool].some((colour) => COLOUR_IDS[colour] === condition?.is),
        ),
  ],
  // Special gems clear more gems, and so collect more mana.
  ['mana', ({ combos }, { type }) => type === 'plant' && combos[0]],
];

export function relicFit(content: Content, id: string, hero: Hero): Fit | null {
  const build = buildOf(content, hero);
  const { triggers } = entry(content.relics, id);
  for (const [type, link] of LINKS) {
    const linked = triggers
      .flatMap((trigger) => trigger.effects.map((effect) => link(build, effect, trigger)))
      .find(Boolean);
    if (linked) return about(type, linked);
  }
  const worksWhileHurt = triggers.some(
    ({ if: condition }) =>
      condition?.measure === 'healthPercent' &&
      100 * hero.health <= (condition.atMost ?? 0) * hero.maxHealth,
  );
  return worksWhileHurt ? { type: 'worksWhileHurt' } : null;
}
