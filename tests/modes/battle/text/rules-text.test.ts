/** All of Battle's rules text, as a player gets it. After a change, run with `-u` and read the diff. */
import { expect, it } from 'vitest';
import { encountersFor } from '../../../../src/modes/battle/checks/uses';
import { CONTENT } from '../../../../src/modes/battle/content';
import type { Choice, EnemyKind } from '../../../../src/modes/battle/rules/definitions';
import { newCombatant } from '../../../../src/modes/battle/rules/fight';
import { intentOf } from '../../../../src/modes/battle/rules/intents';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { entry } from '../../../../src/modes/battle/rules/rulebook';
import type { Enemy, Hero } from '../../../../src/modes/battle/rules/state';
import { effectLabel, stacksText } from '../../../../src/modes/battle/text/effects';
import { depthText, payoffText, recipeText } from '../../../../src/modes/battle/text/entries';
import { relicText, statusText, traitText } from '../../../../src/modes/battle/text/entries';
import { intentText } from '../../../../src/modes/battle/text/intents';
import { choiceText, prizeCard } from '../../../../src/modes/battle/text/offers';
import { previewOffer } from '../../../../src/modes/battle/view';
import { t } from '../../../../src/platform/language/t';
import { withHero, withRoom } from '../rules/random-battles';

const { abilities, acts, classes, combos, depths, economy, enemies, events } = CONTENT;
const START = battle.start('words', 'mage 0');

const line = ({ name, text }): string => `${typeof name === 'string' ? name : t(name)} | ${text}`;

/** Its moves are as strong as on the first floor that can hold it. */
function moveLine(
  kind: EnemyKind,
  move: number,
  own: Partial<Enemy> = {},
  hero: Partial<Hero> = {},
) {
  const floor = acts
    .flatMap((act) => act.floors.map((each) => ({ act, each })))
    .findIndex(({ act, each }) =>
      each.rooms
        .flatMap((room) => encountersFor(CONTENT, act, each, room) ?? [])
        .some((id) => entry(CONTENT.encounters, id).enemies.includes(kind.id)),
    );
  const map = { ...START.state.map, path: Array(floor + 1).fill(0) };
  const enemy = { ...newCombatant(1, kind.id, 50), move, column: 3, pool: 'tide', shaken: 0 };
  const game = withRoom(
    { ...START, state: { ...START.state, map } },
    { enemies: [{ ...enemy, ...own }] },
  );
  const text = intentText(intentOf(battle.rules, withHero(game, hero), 1));
  return line({ name: kind.name, text });
}

const [brute, lich] = ['brute', 'lich'].map((id) => entry(enemies, id));
const RUIN = { combo: 'prismatic-ruin', state: 'open', step: 2, turnsLeft: 2, lastTarget: 0 };

const PRIZES = {
  ability: 'a new ability',
  upgrade: 'an upgrade',
  relic: 'a relic',
  pricedRelic: 'a relic',
};

/** The screen adds the price, and the card of whatever prize was drawn. */
function choiceLine({ id, gold, prize, outcome, gamble }: Choice): string {
  const offer = { choice: id, prize: null, gold: gold ?? 0 };
  const game = withRoom(withHero(START, { health: 20 }), { offers: [offer] });
  const { name, text } = choiceText(offer, previewOffer(game, 0).hero.health - 20)!;
  const terms = [gold && `[${gold} gold]`, text, prize && `[The card of ${PRIZES[prize]}]`];
  const won = `${terms.filter(Boolean).join(' ')} | Afterwards: ${t(outcome)}`;
  if (!gamble) return line({ name, text: won });
  const lost = `${choiceText(offer, 0, 'lost')!.text} | Afterwards: ${t(gamble.loss.outcome)}`;
  return line({ name, text: `${gamble.percent}% | ${won} | Otherwise | ${lost}` });
}

const statusLines = (bearer: 'you' | 'it'): string[] =>
  CONTENT.statuses.flatMap(({ id, single, lasts }) =>
    (single || lasts === 'fight' ? [single ? 1 : 3] : [1, 3]).map((stacks) =>
      line({ name: stacksText(id, stacks), text: statusText(id, stacks, bearer) }),
    ),
  );

const SECTIONS: Record<string, () => string[]> = {
  Heroes: () => classes.map(({ name, summary }) => line({ name, text: t(summary) })),
  Abilities: () => abilities.map(({ id }) => line(prizeCard({ type: 'ability', id }))),
  Upgrades: () => abilities.map(({ id }) => line(prizeCard({ type: 'upgrade', id }))),
  Combos: () =>
    combos.map((each) => line({ ...each, text: `${recipeText(each)} ${payoffText(each)}` })),
  Relics: () => CONTENT.relics.map(({ id, name }) => line({ name, text: relicText(id) })),
  'Statuses on you': () => statusLines('you'),
  'Statuses on an enemy': () => statusLines('it'),
  'Advice about each enemy': () =>
    enemies.map(({ name, advice }) => line({ name, text: t(advice) })),
  'Traits of enemies': () => [
    ...new Set(enemies.flatMap(({ traits }) => traits.map((trait) => line(traitText(trait))))),
  ],
  'Enemy moves': () => enemies.flatMap((kind) => kind.moves.map((_, move) => moveLine(kind, move))),
  'Enemy moves that are blocked, stopped, or the end of a combo': () => [
    moveLine(brute, 2, {}, { block: 2 }),
    moveLine(brute, 2, { statuses: [{ id: 'stun', stacks: 1 }] }),
    moveLine(brute, 2, { statuses: [{ id: 'burn', stacks: 50 }] }),
    moveLine(lich, 2, { windows: [{ ...RUIN, targets: [0], began: 0 }] }),
  ],
  'Events, each with its choices': () =>
    events.flatMap(({ name, story, choices }) => [
      line({ name, text: t(story) }),
      ...choices.map((choice) => `  ${choiceLine(choice)}`),
    ]),
  'Camp choices': () => economy.campChoices.map(choiceLine),
  'Shop choices': () => economy.shopChoices.map(choiceLine),
  'Depths (harder difficulties)': () => depths.map((depth) => line(depthText(depth))),
  'Small print under the figures on an ability’s button': () =>
    abilities.map(({ name, effects, aim }) =>
      line({ name, text: effects.map((effect) => effectLabel(effect, aim)).join(', ') }),
    ),
};

const rulesText = (): string =>
  Object.entries(SECTIONS)
    .map(([heading, lines]) => `# ${heading}\n\n${lines().join('\n')}\n`)
    .join('\n');

it('has words for every entry', async () => {
  await expect(rulesText()).toMatchFileSnapshot('rules-text.txt');
});

it('leaves no gap, and shows no dice', () => {
  expect(rulesText()).not.toMatch(/undefined|NaN|[{}]|\d+d\d+|\S {2}| [.,]|\| *$/m);
});
