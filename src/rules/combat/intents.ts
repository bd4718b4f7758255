import { eventsOfType } from '../events';
import type { Effect, Pool } from './definitions';
import { LOWEST_DICE } from './dice';
import { atStage, makeMove } from './enemy-turn';
import type { DamagePart } from './events';
import { columnsAimedAt } from './hazards';
import { entry, moveOf, traitOf, type Rulebook } from './rulebook';
import { openScene } from './scene';
import { HERO, type BattleGame, type CombatantId } from './state';
import { isStunned } from './statuses';

export interface Intent {
  readonly enemy: CombatantId;
  readonly move: string;
  readonly name: string;
  /** If so it will do nothing, and the move named here is the one that it loses. */
  readonly stunned: boolean;
  /** Each hit on the hero, before block, and their sum. */
  readonly hits: readonly number[];
  readonly damage: number;
  /** What makes up the first hit. */
  readonly parts: readonly DamagePart[];
  /** What it does besides hitting, with this fight's numbers. */
  readonly effects: readonly Effect[];
  /** The columns that it will lock, and the pool that it will steal from. */
  readonly columns: readonly number[];
  readonly pool: Pool;
  /** The name of the combo that the move will finish. */
  readonly finishes: string | null;
  /** While it chants, the damage still needed to break the chant. */
  readonly breaksAfter: number | null;
}

/** The numbers come from making the move on a copy, so the enemy can only do just what is shown. */
export function intentOf(rules: Rulebook, game: BattleGame, id: CombatantId): Intent {
  const enemy = game.state.enemies[id - 1];
  const scene = openScene(rules, game, LOWEST_DICE);
  // The hero must outlast the rehearsal, or later hits would go untold.
  scene.state.hero.health = Number.MAX_SAFE_INTEGER;
  makeMove(scene, scene.state.enemies[id - 1]);

  const move = moveOf(rules, enemy);
  const stunned = isStunned(rules, enemy);
  const hits = eventsOfType(scene.events, 'hit').filter(({ target }) => target.id === HERO);
  const effects = (stunned ? [] : move.effects)
    .filter(({ type }) => type !== 'damage')
    .map((effect) => atStage(rules, game.state.run.fight, effect));
  const chants = traitOf(entry(rules.enemies, enemy.kind), 'chants');
  return {
    enemy: id,
    move: move.id,
    name: move.name,
    stunned,
    hits: hits.map(({ amount }) => amount),
    damage: hits.reduce((sum, { amount }) => sum + amount, 0),
    parts: hits.at(0)?.parts ?? [],
    effects,
    columns: effects.flatMap((each) =>
      each.type === 'lock' ? columnsAimedAt(enemy, each.columns) : [],
    ),
    pool: enemy.pool,
    finishes: eventsOfType(scene.events, 'comboCompleted').at(0)?.comboName ?? null,
    breaksAfter: chants && move.chanted && !stunned ? chants.breaksAt - enemy.shaken : null,
  };
}
