import { blockedOf, hitsOn } from './damage';
import { LOWEST_DICE } from './dice';
import { openDraft, type Draft } from './draft';
import { playRound } from './rehearsal';
import type { Rulebook } from './rulebook';
import type { BattleGame, BattleState } from './state';

/** What is coming to one combatant before the hero's next turn, unless the swap changes it. */
export interface Threat {
  /** How far its health will sink below what it is now. */
  readonly loss: number;
  readonly blocked: number;
}

function threatsIn(start: BattleState, draft: Draft): Threat[] {
  const round = openDraft(draft.rules, draft, draft.dice);
  if (start.run.phase === 'fighting') playRound(round);
  return [start.run.hero, ...start.room.enemies].map(({ id, health }) => {
    const hits = hitsOn([...draft.events, ...round.events], id);
    const lowest = Math.min(health, ...hits.map(({ healthLeft }) => healthLeft));
    return { loss: health - lowest, blocked: blockedOf(hits) };
  });
}

/** By combatant, the least that comes of any of these ways of playing on from `start`. */
export function threatsAfter(start: BattleState, drafts: readonly Draft[]): Threat[] {
  return drafts
    .map((draft) => threatsIn(start, draft))
    .reduce((least, next) =>
      least.map((each, id) => (next[id].loss < each.loss ? next[id] : each)),
    );
}

export function threatsOf(rules: Rulebook, game: BattleGame): Threat[] {
  return threatsIn(game.state, openDraft(rules, game, LOWEST_DICE));
}
