import type { Cell } from '../board';
import { eventsOfType } from '../events';
import type { Dice } from '../random';
import { cast, targetOf } from './cast';
import type { CastCommand } from './commands';
import type { Ability, TargetRule } from './definitions';
import { HIGHEST_DICE, LOWEST_DICE } from './dice';
import type { BattleEvent, ComboEvent, Who } from './events';
import { hintsFor } from './hints';
import { castRefusal } from './refusal';
import { abilityOf, entry, heldAbility, sameAbility, type Rulebook } from './rulebook';
import { openScene, whoIs, type Scene } from './scene';
import { HERO, isAlive, type BattleGame, type CombatantId } from './state';

/** The two are equal unless dice are rolled. */
export interface Range {
  readonly least: number;
  readonly most: number;
}

export interface NamedCombo {
  readonly id: string;
  readonly name: string;
}

export interface CastPreview {
  readonly ability: Ability;
  readonly target: CombatantId;
  /** Why it cannot be cast now. The rest then says what it would do if it could. */
  readonly refusal: string | null;
  /** To all enemies together, before their block. */
  readonly damage: Range;
  /** For each combatant that is hit, the hero too if thorns answer. */
  readonly hits: readonly {
    readonly who: Who;
    readonly damage: Range;
    readonly falls: 'yes' | 'maybe' | 'no';
  }[];
  readonly healing: Range;
  readonly block: number;
  /** The cells that it changes or blasts. What they then clear comes on top. */
  readonly cells: readonly Cell[];
  readonly opens: readonly NamedCombo[];
  readonly advances: readonly NamedCombo[];
  readonly finishes: readonly NamedCombo[];
  /** Open combos that want this ability next, but on another target. */
  readonly misses: readonly (NamedCombo & { readonly rule: TargetRule })[];
  /** All that would happen, with the dice at their lowest. */
  readonly events: readonly BattleEvent[];
}

function damageIn({ events }: Scene, counts: (id: CombatantId) => boolean): number {
  const hits = eventsOfType(events, 'hit').filter(({ target }) => counts(target.id));
  return hits.reduce((sum, { amount }) => sum + amount, 0);
}

function gainIn({ events }: Scene, type: 'healed' | 'blockGained'): number {
  return eventsOfType(events, type).reduce((sum, { amount }) => sum + amount, 0);
}

function combosIn({ events }: Scene, type: ComboEvent['type']): NamedCombo[] {
  return eventsOfType(events, type).map(({ comboId: id, comboName: name }) => ({ id, name }));
}

/** Makes the cast on two copies, with the lowest dice and the highest, and reads what happened. */
export function previewOf(rules: Rulebook, game: BattleGame, command: CastCommand): CastPreview {
  const { state } = game;
  const held = heldAbility(state.hero, command.ability);
  const ability = held ? abilityOf(rules, held) : entry(rules.abilities, command.ability);
  const target = targetOf(state, ability, command);
  const canAim =
    ability.target === 'self'
      ? target === HERO
      : state.enemies.some((enemy) => enemy.id === target && isAlive(enemy));
  const rehearse = (dice: Dice): Scene => {
    const scene = openScene(rules, game, dice);
    if (held && canAim) cast(scene, command);
    return scene;
  };
  const [low, high] = [rehearse(LOWEST_DICE), rehearse(HIGHEST_DICE)];
  const range = (measure: (scene: Scene) => number): Range => {
    const ends = [measure(low), measure(high)];
    return { least: Math.min(...ends), most: Math.max(...ends) };
  };
  const falls = ({ events }: Scene, id: CombatantId): boolean =>
    eventsOfType(events, 'defeated').some(({ who }) => who.id === id);

  const struck = new Set(eventsOfType(high.events, 'hit').map((hit) => hit.target.id));
  const advances = combosIn(low, 'comboProgressed');
  const finishes = combosIn(low, 'comboCompleted');
  return {
    ability,
    target,
    refusal: castRefusal(rules, state, command),
    damage: range((scene) => damageIn(scene, (id) => id !== HERO)),
    hits: [...struck].map((id) => ({
      who: whoIs(rules, state, id),
      damage: range((scene) => damageIn(scene, (other) => other === id)),
      falls: falls(low, id) ? 'yes' : falls(high, id) ? 'maybe' : 'no',
    })),
    healing: range((scene) => gainIn(scene, 'healed')),
    block: gainIn(low, 'blockGained'),
    cells: eventsOfType(low.events, 'boardChanged').flatMap(({ cells }) => cells),
    opens: combosIn(low, 'comboStarted'),
    advances,
    finishes,
    misses: hintsFor(rules, state.hero)
      .filter(({ next }) => sameAbility(next.ability, ability.id))
      .filter(({ comboId }) => ![...advances, ...finishes].some(({ id }) => id === comboId))
      .map(({ comboId: id, name, next: { rule } }) => ({ id, name, rule })),
    events: low.events,
  };
}
