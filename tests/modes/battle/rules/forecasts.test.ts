/** Holds all that the screen foretells against real commands, until all of the content has had its turn. */
import { expect, it } from 'vitest';
import { pick } from '../../../../src/engine/random';
import { CONTENT } from '../../../../src/modes/battle/content';
import type { Listener } from '../../../../src/modes/battle/rules/definitions';
import { triggersOf } from '../../../../src/modes/battle/rules/listeners';
import { choicesIn } from '../../../../src/modes/battle/rules/rulebook';
import { checkCast, checkHints, checkOffer, checkSwap, checkTags } from './forecast-checks';
import type { Note } from './forecast-checks';
import { castsIn, diceFor, EFFORT, scenario, wantedFor, type Wanted } from './random-battles';

/** A case that must be met, and what a scenario needs if it is to meet it. */
type Goal = readonly [name: string, wanted?: Wanted];

/** One that acts during a fight must be seen to. For the others it is enough to be borne in one. */
function sightOf(type: string, listener: Listener): string {
  const acts = triggersOf(listener).some(
    ({ on }) => !['always', 'pickUp', 'fightStart'].includes(on),
  );
  return `${type} ${listener.id}${acts ? '' : ' borne'}`;
}

const CONTENT_GOALS: Goal[] = [
  ...CONTENT.combos.flatMap(({ id, classes: [owner] }): Goal[] => {
    const wanted = { ...wantedFor(owner), combo: id };
    return [
      [`combo ${id}`, wanted],
      [`hint ${id}`, wanted],
    ];
  }),
  ...CONTENT.abilities.flatMap(({ id }) =>
    ['', '+'].map((form): Goal => [`ability ${id}${form}`, { ability: id }]),
  ),
  ...CONTENT.relics.map((relic): Goal => [sightOf('relic', relic), { relics: [relic.id] }]),
  ...CONTENT.enemies.flatMap(({ id, moves, traits }) =>
    [
      ...moves.map((move) => `move ${move.id}`),
      ...traits.map((trait) => sightOf('trait', trait)),
    ].map((name): Goal => [name, wantedFor(id, traits)]),
  ),
  ...CONTENT.depths.map((depth): Goal => [
    sightOf('depth', depth),
    { depth: CONTENT.depths.length, room: 'boss' },
  ]),
  ...CONTENT.statuses.map((status): Goal => [
    status.id === 'stun' ? 'stunned' : `status ${status.id}`,
  ]),
];

const dispeller = CONTENT.enemies.find(({ moves }) =>
  moves.some(({ effects }) => effects.some(({ type }) => type === 'dispel')),
);

const FIGHT_CASES = [
  ...['blocked cast', 'kill', 'dice', 'purple strike', 'longer cascade', 'hero hit by own cast'],
  ...['healed enemy', 'feat in a cast', 'Surge', 'Overcharge', 'blocked move', 'falls'],
  ...['move', 'fuse', 'status'].map((cause) => `stripe of ${cause}`),
  ...[null, 'time', 'target', 'over'].map((obstacle) => `obstacle ${obstacle}`),
  ...['tag on a waiting card', 'tag on an opener', 'tag for another target'],
];

const OFFER_GOALS: Goal[] = [
  ...choicesIn(CONTENT).flatMap((choice): Goal[] => {
    const event = CONTENT.events.find(({ choices }) => choices.includes(choice))?.id;
    const room = event ? 'event' : CONTENT.economy.campChoices.includes(choice) ? 'camp' : 'shop';
    const ways = choice.gamble ? [' won', ' lost'] : [''];
    return ways.map((way) => [`choice ${choice.id}${way}`, { room, event }]);
  }),
  ...[
    'ability offered',
    'upgrade offered',
    'relic offered',
    'trade',
    'broken combo',
    'refused offer',
  ].map((name): Goal => [name, { room: 'shop' }]),
  ['spoils'],
];

/** Plays scenarios that are made for the goals still unmet, and returns those that it never meets. */
function pursue(
  goals: readonly Goal[],
  fewest: number,
  check: (turn, dice, note: Note) => void,
): string[] {
  const met = new Set<unknown>();
  const note: Note = (...cases) => cases.forEach((each) => met.add(each));
  const unmet = () => goals.filter(([name]) => !met.has(name));
  for (let index = 0; index < fewest * EFFORT || (unmet().length > 0 && index < 2000); index++) {
    const seed = `forecast ${index}`;
    const dice = diceFor(`${seed} goals`);
    // Several at once, where they do not ask for the same thing.
    const wishes = [1, 2, 3].map(() => pick(dice, unmet().length > 0 ? unmet() : goals)[1]);
    scenario(
      seed,
      Object.fromEntries(
        wishes.flatMap((wish) => Object.entries(wish ?? {})).filter(([, value]) => value),
      ),
    ).forEach((turn, at) => {
      try {
        check(turn, dice, note);
      } catch (error) {
        error.message = `Command ${at} of "${seed}": ${error.message}`;
        throw error;
      }
    });
  }
  return unmet().map(([name]) => name);
}

it(
  'previews, cards, intents, stripes and hints are what lands, for all of the content',
  { tags: 'long' },
  () => {
    const goals = [
      ...CONTENT_GOALS,
      ...FIGHT_CASES.map((name): Goal => [name]),
      ['obstacle reset', wantedFor(dispeller.id)],
    ];
    const unmet = pursue(goals, 60, ({ game, command }, dice, note) => {
      const { run, room } = game.state;
      if (run.phase !== 'fighting') return;
      const casts = command.type === 'cast' ? [command] : castsIn(game, dice);
      if (casts.length > 0) checkCast(game, pick(dice, casts), note);
      if (command.type === 'swap') checkSwap(game, command, note);
      checkHints(game, note);
      if (dice.below(2) === 0) checkTags(game, pick(dice, run.hero.hand).id, note);

      const traits = CONTENT.enemies
        .filter(({ id }) => room.enemies.some(({ kind }) => kind === id))
        .flatMap((enemy) => enemy.traits);
      note(
        ...run.hero.relics.map((id) => `relic ${id} borne`),
        ...traits.map(({ id }) => `trait ${id} borne`),
        ...CONTENT.depths.slice(0, run.depth).map(({ id }) => `depth ${id} borne`),
      );
    });
    expect(unmet).toEqual([]);
  },
);

it("an offer's preview is what taking it does, for every choice and every sort of prize", () => {
  const unmet = pursue(OFFER_GOALS, 20, ({ game }, dice, note) => {
    const { run, room } = game.state;
    for (const index of room.offers.keys()) {
      for (const trade of [undefined, pick(dice, run.hero.hand).id])
        checkOffer(game, { type: 'take', index, trade }, note);
    }
    note(run.phase === 'choosingReward' && 'spoils');
  });
  expect(unmet).toEqual([]);
});
