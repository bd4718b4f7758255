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
