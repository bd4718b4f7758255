import { describe, expect, it } from 'vitest';
import { add, always, ban, BLAST, block } from '../../../../src/modes/battle/content/effects';
import { convertTo, damage, fuse, gold, heal } from '../../../../src/modes/battle/content/effects';
import { lock, mana, maxHealth, plant, plus } from '../../../../src/modes/battle/content/effects';
import { raise, ready, rolled, scale, spread } from '../../../../src/modes/battle/content/effects';
import { status, surge, when, wound } from '../../../../src/modes/battle/content/effects';
import type { Content } from '../../../../src/modes/battle/rules/definitions';
import { contentProblems } from '../../../../src/modes/battle/checks';
import { ability, act, arenaContent, combo, ECONOMY, floor, foe, listener } from '../rules/arena';
import { monk, trait } from '../rules/arena';

const spell = (id: string, effects, more = {}) =>
  ability(id, effects, { cost: 1, upgrade: { cost: 0 }, ...more });
const KIT = { name: 'Novice', hand: ['jab', 'hook', 'poke'], relic: 'charm' };
const MAKE = { id: 'make', name: 'Make', on: 'make' };

/** Content with nothing wrong. What is given is added to its lists, and the monk learns any ability. */
function soundWith(more = {}): Content {
  const {
    abilities = [],
    combos = [],
    relics = [],
    enemies = [],
    feats = [],
    stats,
    kit,
    ...rest
  } = more;
  const all = [
    spell('jab', [damage(5)]),
    spell('hook', [damage(7)]),
    spell('kick', [damage(9)], { cost: 6, cooldown: 3, upgrade: { effects: [damage(12)] } }),
    spell('brace', [block(6)], { target: 'self' }),
    spell('poke', [BLAST], { aim: 'cell' }),
    ...abilities,
  ];
  const base = arenaContent({ stats, enemies: [foe('ogre', [[damage(1)], [], []]), ...enemies] });
  return {
    ...base,
    abilities: all,
    classes: [{ ...monk([...new Set(all.map(({ id }) => id))]), kits: [{ ...KIT, ...kit }] }],
    feats: [MAKE, ...feats],
    combos: [combo('one-two', 'jab hook'), combo('feat', 'brace make:self'), ...combos],
    statuses: [],
    relics: [listener('charm', when('combo', block(1))), ...relics],
    handSize: 3,
    ...rest,
  };
}

const withAbility = (effects, more = {}) => ({ abilities: [spell('hex', effects, more)] });
const withCombo = (steps: string, bonuses = [], window = 3) => ({
  combos: [combo('x', steps, bonuses, window)],
});
const withRelic = (...triggers) => ({ relics: [listener('ring', ...triggers)] });
const ogreCombo = (steps: string, bonuses = [], window = 3) => ({
  combos: [{ ...combo('x', steps, bonuses, window), classes: ['ogre'] }],
});
const withEnemy = (effects, traits = [], more = {}) => ({
  enemies: [{ ...foe('imp', [], traits), moves: [{ id: 'nip', name: 'Nip', effects }], ...more }],
});
const withChoice = (choice) => ({
  acts: [act(floor('fight'), floor('event'), floor('boss'))],
  events: [
    {
      id: 'well',
      name: 'Well',
      story: '',
      choices: choice ? [{ id: 'dip', name: 'Dip', outcome: '', effects: [], ...choice }] : [],
    },
  ],
});
const withStatus = (on, ...triggers) => ({
  ...withAbility([status('gout', 1, on)]),
  statuses: [{ ...listener('gout', ...triggers), lasts: 'turns' }],
});
const atDepth = (...effects) => ({
  depths: [{ ...listener('deep', always(...effects)), bearer: 'hero' }],
});
const hit = [damage(1)];

/** Each case has one fault, which must be named, and nothing else with it. */
function namesEach(subject: string, cases: [object, string][]): void {
  it.each(cases.map(([more, problem]) => [problem, more]))('%s', (problem, more) => {
    expect(contentProblems(soundWith(more))).toEqual([`${subject} ${problem}.`.trim()]);
  });
}

it.each([
  ['nothing added', {}],
  [
    'losses where they make sense',
    withRelic(
      always(raise('startMana', -1)),
      when('taking', add(-1)),
      when('pickUp', gold(-5), maxHealth(-5)),
    ),
  ],
  ['three steps in one turn, on two Surges', withCombo('jab hook kick', [], 1)],
  ['a feat done by a cast, in the middle of a turn', withCombo('poke make:self jab', [], 1)],
  ['a cooldown that just fits', withCombo('kick kick', [], 4)],
  ['a loop that a counter ends', withRelic({ on: 'hurt', counter: { perFight: 2 }, effects: hit })],
  [
    "a hero's effect in a status that only the hero gets",
    withStatus('self', when('turnStart', mana(1, 'each'))),
  ],
])('finds nothing wrong with %s', (_, more) => {
  expect(contentProblems(soundWith(more))).toEqual([]);
});

describe('an ability that', () => {
  namesEach('Ability HEX', [
    [withAbility([status('gout', 1)]), 'names an unknown status, "gout"'],
    [withAbility([damage(plus(1, { targetStatus: 'ague' }))]), 'names an unknown status, "ague"'],
    [withAbility(hit, { upgrade: { effects: [ready('nap')] } }), 'names an unknown ability, "nap"'],
    [withAbility(hit, { cost: 1.5 }), 'has 1.5, not a whole number'],
    [withAbility([damage(-2)]), 'has -2 where only 0 or more makes sense'],
    [
      withAbility([damage(rolled('d6'))]),
      'has bad dice: "d6" is not a roll of dice, such as 2d6+1',
    ],
    [withAbility([block(rolled('1d6'))]), 'rolls dice for block, which is shown exactly'],
    [withAbility([]), 'has no effects'],
    [withAbility([heal(0)]), 'uses heal with numbers that do nothing'],
    [withAbility([plant('flame', 0)]), 'uses plant with numbers that do nothing'],
    [withAbility([{ type: 'dispel' }]), 'uses dispel, as only enemies may'],
    [withAbility([scale(200)]), 'uses scale where nothing asks for it'],
    [withAbility([convertTo('red')]), 'uses convert with no aim'],
    [withAbility(hit, { aim: 'row' }), 'is aimed, but does nothing to the board'],
    [withAbility(hit, { target: 'self' }), 'uses damage on "target", which reaches no one there'],
    [withAbility([heal(1, 'aimed')]), 'uses heal on "aimed", which reaches no one there'],
    [withAbility([damage(plus(1, 'stacks'))]), 'measures stacks, which is always 0 there'],
    [withAbility(hit, { cooldown: 0 }), 'needs a cooldown of 1 or more'],
    [withAbility([surge(1), ready()]), 'could be cast without end'],
    [withAbility(hit, { upgrade: {} }), 'has an upgrade that changes nothing'],
    [
      withAbility(hit, { upgrade: { cost: 1, effects: hit } }),
      'has an upgrade that changes nothing',
    ],
    [
      {
        ...withAbility(hit, { cost: 10 }),
        ...atDepth(raise('poolSize', -1)),
        ...withRelic(always(raise('poolSize', -2))),
      },
      'costs 10, but a pool may hold as little as 9',
    ],
  ]);
});

describe('a combo that', () => {
  const never = 'can never be finished by';
  namesEach('Combo The x', [
    [withCombo('jab'), 'needs at least two steps'],
    [{ combos: [{ ...combo('x', 'jab hook'), classes: [] }] }, 'belongs to no class'],
    [
      { combos: [{ ...combo('x', 'jab hook'), classes: ['nun'] }] },
      'names an unknown class, "nun"',
    ],
    [withCombo('jab hook', [ready('nap')]), 'names an unknown ability, "nap"'],
    [
      withCombo('jab hook', [heal(rolled('2d'))]),
      'has bad dice: "2d" is not a roll of dice, such as 2d6+1',
    ],
    [withCombo('jab hook', [add(2)]), 'uses add where nothing asks for it'],
    [withCombo('jab make:self', [scale(200)]), 'multiplies a finisher that deals no damage'],
    [withCombo('jab brace', [spread(1)]), 'spreads a finisher that has no one target'],
    [withCombo('jab sing'), `${never} monk: it names an unknown ability, "sing"`],
    [withCombo('jab hook:self'), `${never} monk: HOOK cannot meet the rule "self"`],
    [withCombo('jab make:same'), `${never} monk: Make cannot meet the rule "same"`],
    [withCombo('brace jab:same'), `${never} monk: "same" needs an earlier target`],
    [withCombo('jab make make'), `${never} monk: it has more than one feat`],
    [withCombo('jab hook kick brace'), `${never} monk: its abilities do not fit in one hand`],
    [withCombo('kick kick'), `${never} monk: it takes 4 turns, and its window is 3`],
    [withCombo('jab make hook', [], 1), `${never} monk: it takes 2 turns, and its window is 1`],
    [
      { ...withCombo('jab hook kick', [], 1), ...atDepth(raise('mostSurges', -1)) },
      `${never} monk: it takes 2 turns, and its window is 1`,
    ],
    [
      {
        ...withCombo('kick hex', [], 1),
        ...withAbility(hit, { cost: 7, upgrade: { cooldown: 2 } }),
      },
      `${never} monk: it takes 2 turns, and its window is 1`,
    ],
    [ogreCombo('move-1 jab'), `${never} ogre: it has no move "jab"`],
    [ogreCombo('move-1 move-2:different'), `${never} ogre: it has only one target`],
    [ogreCombo('move-1 move-2:self'), `${never} ogre: move-2 cannot meet the rule "self"`],
    [ogreCombo('move-2 move-1', [], 2), `${never} ogre: it takes 3 turns, and its window is 2`],
    [
      ogreCombo('move-1 move-2', [heal(rolled('1d4'))]),
      "rolls dice, but an enemy's intent must be exact",
    ],
  ]);

  it('needs an ability that its class lacks, or that no pool may pay for', () => {
    const content = soundWith(withCombo('jab kick'));
    const classes = [{ ...content.classes[0], abilities: ['jab', 'hook', 'brace', 'poke'] }];
    expect(contentProblems({ ...content, classes })).toEqual([
      `Combo The x ${never} monk: it never gets KICK.`,
      'Ability KICK is never used: no class has it.',
    ]);
    expect(contentProblems({ ...content, ...atDepth(raise('poolSize', -7)) })).toContain(
      `Combo The x ${never} monk: KICK costs more than a pool may hold.`,
    );
  });
});

describe('a relic that', () => {
  const on = (moment: string, condition, counter?) =>
    withRelic({ on: moment, if: condition, counter, effects: [block(1)] });
  namesEach('Relic RING', [
    [withRelic(), 'has no triggers'],
    [withRelic(when('cast')), 'has a trigger with no effects'],
    [withRelic(when('cast', fuse(5, 2))), 'uses fuse, as only enemies may'],
    [withRelic(when('cast', raise('poolSize', 1))), 'uses raise where nothing asks for it'],
    [withRelic(always(scale(200))), 'uses scale where nothing asks for it'],
    [withRelic(when('dealing', heal(1))), 'uses heal in a passive trigger, which never fires'],
    [withRelic(always(raise('stunned', 1))), 'raises stunned, which means nothing to the hero'],
    [withRelic(when('combo', mana(1, 'spent'))), 'refunds mana where none is spent'],
    [withRelic(when('pickUp', mana(1, 'each'))), 'uses mana outside a fight'],
    [withRelic(when('pickUp', wound(5))), 'could kill the hero as it is taken'],
    [
      withRelic(when('struck', damage(rolled('1d4')))),
      "rolls dice, but an enemy's intent must be exact",
    ],
    [withRelic(when('turnEnd', BLAST)), 'changes the board in the middle of a swap'],
    [on('fall', undefined), 'waits for "fall", which its bearer never hears'],
    [on('make', { is: 'rainbow' }), 'waits for "make" to be "rainbow", which it never is'],
    [on('combo', { atLeast: 2 }), 'measures amount, which is always 0 there'],
    [on('clear', { atLeast: 3, atMost: 2 }), 'has a condition whose bounds nothing meets'],
    [
      on('cast', { measure: 'healthPercent', atLeast: 101 }),
      'has a condition whose bounds nothing meets',
    ],
    [on('cast', { measure: 'gold' }), 'has a condition with a measure but no bounds'],
    [
      withRelic({ ...always(raise('poolSize', 1)), if: { measure: 'gold', atLeast: 1 } }),
      'has a condition on "always", which never asks it',
    ],
    [
      withRelic({ ...when('dealing', add(1)), counter: { every: 2 } }),
      'has a counter on "dealing", which cannot be counted',
    ],
    [on('cast', undefined, { every: 0 }), 'has a counter that needs to count to 2 or more'],
    [on('cast', undefined, { perFight: 0 }), 'has a counter that never lets it fire'],
    [
      withRelic(
        ...['cast', 'make'].map((moment) => ({ ...when(moment, block(1)), counter: { every: 2 } })),
      ),
      'has two counters, which would share one count',
    ],
    [withRelic(when('hurt', damage(1))), 'could set itself off without end on "hurt"'],
    [
      withRelic({ ...when('clear', BLAST), counter: { every: 2 } }),
      'could set itself off without end on "clear"',
    ],
    [withRelic(when('cast', surge(1), ready())), 'could set itself off without end on "cast"'],
    [
      {
        relics: [
          { ...listener('ring', when('cast', block(1))), price: [when('cast', lock(1, 1))] },
        ],
      },
      'uses lock, as only enemies may',
    ],
  ]);
});

describe('a status that', () => {
  namesEach('Status GOUT', [
    [withStatus('target', when('turnStart', mana(1, 'each'))), 'uses mana, as only the hero may'],
    [withStatus('self', when('turnStart', lock(1, 1))), 'uses lock, as only enemies may'],
    [
      withStatus('self', always(ban('red'))),
      'changes a law of the board, as only relics and depths may',
    ],
    [
      { statuses: withStatus('self', when('taking', add(1))).statuses },
      'is never used: nothing applies it',
    ],
  ]);
});

describe('an enemy that', () => {
  const knack = (...triggers) => withEnemy([], [trait(...triggers)]);
  namesEach('Enemy imp', [
    [withEnemy([], [], { moves: [] }), 'has no moves'],
    [withEnemy([], [], { health: 0 }), 'has no health'],
    [
      withEnemy([damage(rolled('1d4'))]),
      "has the move Nip, which rolls dice, but an enemy's intent must be exact",
    ],
    [withEnemy([BLAST]), 'has the move Nip, which uses blast, as only the hero may'],
    [withEnemy([lock(5, 1)]), 'has the move Nip, which locks more than half of the board'],
    [withEnemy([fuse(5, 0)]), 'has the move Nip, which uses fuse with numbers that do nothing'],
    [
      knack(when('pickUp', block(1))),
      'has the trait KNACK, which waits for "pickUp", which its bearer never hears',
    ],
    [
      knack(always(raise('poolSize', -1))),
      'has the trait KNACK, which raises poolSize, which means nothing to an enemy',
    ],
    [
      knack({ on: 'hurt', if: { measure: 'shaken', atLeast: 5 }, effects: [block(1)] }),
      'has the trait KNACK, which measures shaken, which is always 0 there',
    ],
    [
      withEnemy([], [trait(when('cast', block(1))), trait(when('cast', block(1)))]),
      'has a trait twice',
    ],
    [
      { ...withEnemy([]), encounters: [{ id: 'ring', name: 'Ring', enemies: ['ogre'] }] },
      'is never used: it is in no encounter',
    ],
  ]);
});

describe('a kit that', () => {
  namesEach('Class Monk has the kit Novice, which', [
    [{ kit: { hand: ['jab', 'hook'] } }, 'has no aimed ability'],
    [{ kit: { hand: ['jab', 'poke'] } }, 'has no whole combo'],
    [{ kit: { hand: ['brace', 'poke', 'sing'] } }, 'holds "sing", not an ability of the class'],
    [{ kit: { hand: ['brace', 'poke', 'poke'] } }, 'holds an ability twice'],
    [{ kit: { hand: ['brace', 'poke', 'jab', 'hook'] } }, 'starts with more than a hand holds'],
    [{ kit: { relic: 'sock' } }, 'names an unknown relic, "sock"'],
    [
      { ...withRelic(when('fightStart', plant('wildcard'))), kit: { relic: 'ring' } },
      'has a relic that may clear gems before the run has begun',
    ],
  ]);
});

describe('an event that', () => {
  const gamble = (percent: number, ...effects) => ({
    effects: [heal(1)],
    gamble: { percent, loss: { outcome: '', effects } },
  });
  function besideSafety(choice) {
    const setup = withChoice(choice);
    setup.events[0].choices.push({ id: 'sip', name: 'Sip', outcome: '', effects: [heal(1)] });
    return setup;
  }
  namesEach('Event Well', [
    [withChoice(null), 'offers nothing'],
    [withChoice({ gold: 5 }), 'has the choice Dip, which does nothing'],
    [
      withChoice({ prize: 'pricedRelic' }),
      'has the choice Dip, which gives a relic with a price, and there is none',
    ],
    [
      withChoice({ effects: [heal(rolled('1d6'))] }),
      'has the choice Dip, which rolls dice, but an offer must be exact',
    ],
    [
      withChoice({ effects: [heal(1, 'foes')] }),
      'has the choice Dip, which uses heal on "foes", which reaches no one there',
    ],
    [{ events: withChoice({ prize: 'relic' }).events }, 'is never used: no floor has an event'],
    [withChoice(gamble(50)), 'offers nothing but gambles'],
    [besideSafety(gamble(0)), 'has the choice Dip, which needs a chance of 1 to 99 percent'],
    [besideSafety(gamble(100)), 'has the choice Dip, which needs a chance of 1 to 99 percent'],
    [
      besideSafety({ ...gamble(50), prize: 'ability', gold: 5 }),
      'has the choice Dip, which stakes gold on an ability',
    ],
    [
      besideSafety(gamble(50, heal(rolled('1d6')))),
      'has the choice Dip, which has a loss, which rolls dice, but an offer must be exact',
    ],
  ]);
});

describe('among the rest,', () => {
  const between = (middle) => ({ acts: [act(floor('fight'), middle, floor('boss'))] });
  const ring = (...enemies: string[]) => ({ id: 'ring', name: 'Ring', enemies });
  const traitOf = (amount: number) => [trait(when('cast', block(amount)))];
  namesEach('', [
    [{ abilities: [spell('jab', hit)] }, 'Ability JAB repeats the id "jab"'],
    [
      withEnemy([], [], { moves: [{ id: 'jab', name: 'Jab', effects: [] }] }),
      'Move Jab repeats the id "jab"',
    ],
    [withChoice({ id: 'nap', prize: 'relic' }), 'Choice Dip repeats the id "nap"'],
    [
      withEnemy([], [listener('charm', when('cast', block(1)))]),
      'Trait CHARM repeats the id "charm"',
    ],
    [
      {
        enemies: [1, 2].map((each) => ({
          ...foe(`imp-${each}`, [], traitOf(each)),
          moves: [{ id: `nip-${each}`, name: '', effects: [] }],
        })),
      },
      'Trait KNACK repeats the id "knack"',
    ],
    [
      { relics: [listener('Big ring', when('cast', block(1)))] },
      'Relic BIG RING needs an id of lower-case letters, digits and hyphens',
    ],
    [{ feats: [{ ...MAKE, id: 'idle' }] }, 'Feat Make is never used: it is a step of no combo'],
    [
      {
        ...withCombo('jab odd'),
        feats: [{ id: 'odd', name: 'Odd', on: 'clear', if: { is: 'red' } }],
      },
      'Feat Odd waits for "clear" to be "red", which it never is',
    ],
    [
      { depths: [{ ...listener('deep', when('turnEnd', surge(1))), bearer: 'boss' }] },
      'Depth DEEP uses surge, as only the hero may',
    ],
    [{ encounters: [ring('ogre', 'ghost')] }, 'Encounter Ring names an unknown enemy, "ghost"'],
    [{ encounters: [ring('ogre', 'ogre', 'ogre', 'ogre')] }, 'Encounter Ring needs 1 to 3 enemies'],
    [
      { encounters: [ring('ogre'), { ...ring('ogre'), id: 'pit', name: 'Pit' }] },
      'Encounter Pit is never used: no room draws it',
    ],
    [between(floor('fight', { rooms: [] })), 'Act Dojo has floor 2, which has no rooms'],
    [between(floor('event')), 'Act Dojo has floor 2, which has nothing to put in its event room'],
    [
      between(floor('elite', { encounters: [] })),
      'Act Dojo has floor 2, which has nothing to put in its elite room',
    ],
    [
      between(floor('fight', { encounters: ['void'] })),
      'Act Dojo has floor 2, which names an unknown encounter, "void"',
    ],
    [
      between(floor('fight', { health: 0 })),
      'Act Dojo has floor 2, which scales its enemies to nothing',
    ],
    [{ acts: [act(floor('fight shop'), floor('boss'))] }, 'The map must start with a fight'],
    [{ acts: [act(floor('fight'), floor('camp'))] }, 'The map must end with a fight'],
    [
      { economy: { ...ECONOMY, pointsPerGold: 0 } },
      'The economy needs 1 or more points for each gold',
    ],
    [{ stats: { rageTurn: 2.5 } }, 'A base stat has 2.5, not a whole number'],
    [
      { ...atDepth(raise('starRun', -1)), ...withRelic(always(raise('starRun', -1))) },
      'Relics and depths can together bring starRun to 3, which must be 4 or more',
    ],
    [
      withRelic(always(ban('red'), ban('green'), ban('blue'))),
      'Relics and depths can together leave only 4 colours falling',
    ],
    [
      withRelic(always(ban('red'), ban('orange'))),
      'Relics and depths can together stop both colours of Ember',
    ],
  ]);
});
