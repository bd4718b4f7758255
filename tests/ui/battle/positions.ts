/** Runs to start a test from. They take their numbers from the content, so retuning breaks nothing. */
import { CONTENT } from '../../../src/content/battle';
import { battle } from '../../../src/modes/battle';
import { lineUp } from '../../../src/rules/combat/fight';
import type { BattleGame, BattleState, Enemy, Hero } from '../../../src/rules/combat/state';
import type { Command } from '../../../src/rules/commands';
import { playCommand } from '../../../src/rules/play';

export const FULL_POOLS = {
  ember: CONTENT.poolSize,
  spark: CONTENT.poolSize,
  tide: CONTENT.poolSize,
};

export const handOf = (...ids: string[]) => ids.map((id) => ({ id, upgraded: false, cooldown: 0 }));

export const changed = (game: BattleGame, state: Partial<BattleState>): BattleGame => ({
  ...game,
  state: { ...game.state, ...state },
});

export const withHero = (game: BattleGame, hero: Partial<Hero>) =>
  changed(game, { hero: { ...game.state.hero, ...hero } });

export const withEnemies = (game: BattleGame, change: Partial<Enemy>) =>
  changed(game, { enemies: game.state.enemies.map((enemy) => ({ ...enemy, ...change })) });

export const after = (game: BattleGame, command: Command) =>
  playCommand(battle, game, command).game;

/** A later fight of a run, with the pools full. */
export function fightAt(encounter: string, { classId = 'mage', fight = 2 } = {}): BattleGame {
  const game = battle.start('screen', classId);
  return changed(withHero(game, { mana: FULL_POOLS }), {
    run: { ...game.state.run, fight },
    path: Array.from({ length: fight }, () => encounter),
    enemies: lineUp(CONTENT, encounter, fight),
  });
}

/** Makes the casts one after another, as if no turn passed between them. */
export function afterCasts(start: BattleGame, ...abilities: string[]): BattleGame {
  return abilities.reduce((game, ability) => {
    const next = after(game, { type: 'cast', ability });
    const { hand, mana } = start.state.hero;
    return changed(withHero(next, { hand, mana }), { hasCast: false });
  }, start);
}

/** One Fire Bolt from winning the fight. */
export const nearlyWon = (fight = 2) => withEnemies(fightAt('quarry', { fight }), { health: 1 });

export const atReward = () => after(nearlyWon(), { type: 'cast', ability: 'fire-bolt' });

/** A late fight with a full, upgraded hand, open combos, and every kind of mark on show. */
function crowd(encounter: string, classId: string, hand: string, casts: string): BattleGame {
  const start = withHero(fightAt(encounter, { classId, fight: 6 }), {
    hand: handOf(...hand.split(' ')).map((held) => ({ ...held, upgraded: true })),
  });
  const sturdy = withEnemies(start, { health: 99, maxHealth: 99 });
  const opened = afterCasts(sturdy, ...casts.split(' '));
  const stacks = (...ids: string[]) => ids.map((id) => ({ id, stacks: 2 }));
  const marked = withEnemies(opened, { block: 3, statuses: stacks('burn', 'chill', 'exposed') });
  return changed(
    withHero(marked, {
      block: 4,
      statuses: stacks('strength', 'weak'),
      relics: [...start.state.hero.relics, 'echo-shell', 'duelists-clasp'],
    }),
    {
      turn: CONTENT.rageTurn,
      fuses: [{ tile: start.board[0].id, turns: 1, damage: 6, owner: 1 }],
      locks: [{ column: 7, turns: 2, owner: 1 }],
    },
  );
}

const MAGE_HAND = 'fire-bolt ice-shard lightning wind-gust meteor';
const lich = crowd('prism-crypt', 'mage', MAGE_HAND, 'lightning ice-shard fire-bolt');
const ruin = { combo: 'prismatic-ruin', state: 'open', step: 1, turnsLeft: 3 } as const;

export const CROWDS = {
  'a Mage against three': crowd('geode-rite', 'mage', MAGE_HAND, 'lightning fire-bolt wind-gust'),
  'a Warrior against three': changed(
    crowd(
      'cinder-nest',
      'warrior',
      'crushing-blow slash shield-bash earthshaker shield-wall',
      'crushing-blow slash',
    ),
    { target: 2 },
  ),
  'a Rogue against two': crowd(
    'black-vault',
    'rogue',
    'twin-daggers venom-dart backstab ricochet blackjack',
    'twin-daggers venom-dart',
  ),
  'five open combos': withEnemies(lich, {
    move: 1,
    windows: [{ ...ruin, lastTarget: 0, targets: [0], began: 1 }],
  }),
};
