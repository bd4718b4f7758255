/**
 * Battle's Hint. It rehearses each swap and cast as far as it is sure, and then the enemies' answer.
 * It reads no stream, so it cannot know refills, dice or moves to come.
 */
import type { Move } from '../../../engine/board';
import { fall } from '../../../engine/gravity';
import { legalMoves } from '../../../engine/moves';
import type { CastCommand } from '../rules/commands';
import { HIGHEST_DICE, LOWEST_DICE } from '../rules/dice';
import { gameAfter, openDraft, type Draft } from '../rules/draft';
import { lockedCellsOf } from '../rules/hazards';
import { hintsFor } from '../rules/hints';
import { legalCasts } from '../rules/refusal';
import { playRound, rehearseCast, rehearseSwap } from '../rules/rehearsal';
import { abilityOf, entry, sameAbility, type Rulebook } from '../rules/rulebook';
import { isAlive, isDecided, type BattleGame } from '../rules/state';
import { appraise, outlookOf, type Outlook } from './appraise';
import { reasonToCast, reasonToSwap, trapAvoided, type Reason } from './hint-reasons';
import { aimYieldsOf, prospectsOf, type Prospects } from './yields';

export interface CastHint {
  readonly command: CastCommand;
  readonly reason: Reason;
  /** False if it wins or changes the board. The swap is then for a player who does not cast. */
  readonly leadsToSwap: boolean;
}

export interface BattleHint {
  readonly move: Move;
  readonly reason: Reason;
  /** An enemy's trait that another swap would set off, to the hero's cost. */
  readonly avoids: string | null;
  /** A cast that is worth making first, since the swap ends the turn. */
  readonly cast: CastHint | null;
}

interface Search {
  readonly rules: Rulebook;
  readonly outlook: Outlook;
}

interface Weight {
  /** How the fight stands once the enemies have answered. */
  readonly worth: number;
  /** Only swaps are compared by it, or a cast would be held back to be ready on every turn. */
  readonly tempo: number;
}

interface Swap extends Weight {
  readonly move: Move;
  /** Before the enemies answer. */
  readonly draft: Draft;
  readonly prospects: Prospects;
}

interface Cast extends Omit<CastHint, 'reason'> {
  readonly draft: Draft;
  readonly after: BattleGame;
  readonly worth: number;
}

/** More than any board or store of mana, so that a sure win is never put off. */
const WIN_WORTH = 1000;
/** Of having an open combo's next step ready as the next turn starts. */
const STEP_WORTH = 6;
/** What an unseen swap can be counted on for, even if one in sight would win or save the hero. */
const MOST_SWAP_WORTH = 20;
/** The search counts positions, never time, so its advice is the same on any device. */
const AIMS_WEIGHED = 6;
const SWAPS_AFTER_A_CAST = 5;

const prospectsIn = (game: BattleGame, draft: Draft): Prospects =>
  prospectsOf(fall(gameAfter(game, draft)).game);

/** A turn with no step for an open combo is a turn lost, even if the window has one to spare. */
function tempoOf({ rules, outlook }: Search, { state, hero }: Draft): number {
  const ready = legalCasts(rules, state).map(({ ability }) => ability);
  const takesStep = hintsFor(rules, hero).some(
    ({ comboId, next }) =>
      outlook.recipes.some(({ combo }) => combo.id === comboId) &&
      ready.some((ability) => sameAbility(ability, next.ability)),
  );
  return takesStep ? STEP_WORTH : 0;
}

function weigh(search: Search, draft: Draft, prospects: Prospects): Weight {
  const round = openDraft(search.rules, draft, LOWEST_DICE);
  playRound(round);
  const isWon = isDecided(round.state) && isAlive(round.hero);
  const worth = appraise(search.outlook, round.state, prospects.matchable) + prospects.promise;
  return { worth: isWon ? worth + WIN_WORTH : worth, tempo: tempoOf(search, round) };
}

/** The best first. Prospects that are known already are not worked out again. */
function weighSwaps(
  search: Search,
  game: BattleGame,
  candidates: readonly { readonly move: Move; readonly prospects?: Prospects }[],
): Swap[] {
  return candidates
    .map(({ move, prospects: known }) => {
      const draft = rehearseSwap(search.rules, game, move, LOWEST_DICE);
      const prospects = known ?? prospectsIn(game, draft);
      return { move, draft, prospects, ...weigh(search, draft, prospects) };
    })
    .sort((a, b) => b.worth + b.tempo - a.worth - a.tempo);
}

function allSwaps(search: Search, game: BattleGame): Swap[] {
  const moves = legalMoves(game.board, lockedCellsOf(game.state), game.laws);
  const candidates = moves.map((move) => ({ move }));
  return weighSwaps(search, game, candidates);
}

/** Every legal cast with its biggest aims, less those that could be the death of the hero. */
function safeCasts(rules: Rulebook, game: BattleGame): { command: CastCommand; draft: Draft }[] {
  const casts = legalCasts(rules, game.state);
  const aimed = [...new Set(casts.map(({ ability }) => ability))].flatMap((id) => {
    const ability = abilityOf(rules, entry(game.state.run.hero.hand, id));
    const own = casts.filter((command) => command.ability === id);
    if (!ability.aim) return own;
    const aims = aimYieldsOf(game, ability).slice(0, AIMS_WEIGHED);
    return aims.flatMap(({ aim }) => own.map((command) => ({ ...command, aim })));
  });
  return aimed.flatMap((command) => {
    const drafts = [LOWEST_DICE, HIGHEST_DICE].map(
      (dice) => rehearseCast(rules, game, command, dice).draft,
    );
    return drafts.every(({ hero }) => isAlive(hero)) ? [{ command, draft: drafts[0] }] : [];
  });
}

/** The cast that makes the most of the turn, if any does better than the best of `swaps` alone. */
function bestCast(search: Search, game: BattleGame, swaps: readonly Swap[]): Cast | undefined {
  const idle = openDraft(search.rules, game, LOWEST_DICE);
  // A board that a cast changes is refilled unseen, and is taken to offer as good a swap as this one.
  const swapWorth = Math.min(
    swaps[0].worth - weigh(search, idle, prospectsOf(game)).worth,
    MOST_SWAP_WORTH,
  );
  const casts = safeCasts(search.rules, game).map(({ command, draft }) => {
    const after = gameAfter(game, draft);
    const leadsToSwap = !isDecided(draft.state) && draft.board === game.board;
    const worth = leadsToSwap
      ? weighSwaps(search, after, swaps.slice(0, SWAPS_AFTER_A_CAST))[0].worth
      : weigh(search, draft, prospectsIn(game, draft)).worth + swapWorth;
    return { command, draft, after, leadsToSwap, worth };
  });
  return casts.sort((a, b) => b.worth - a.worth).find(({ worth }) => worth > swaps[0].worth);
}

/** For a game at rest. Null outside a fight. */
export function battleHint(rules: Rulebook, game: BattleGame): BattleHint | null {
  if (game.state.run.phase !== 'fighting') return null;
  const search = { rules, outlook: outlookOf(rules, game.state) };
  const now = allSwaps(search, game);
  if (now.length === 0) return null;

  const cast = bestCast(search, game, now);
  const before = cast?.leadsToSwap ? cast.after : game;
  const [best, ...others] = before === game ? now : allSwaps(search, before);
  const passedOver = others.map(({ draft }) => draft);
  return {
    move: best.move,
    reason: reasonToSwap(before, best.draft),
    avoids: trapAvoided(best.draft, passedOver),
    cast: cast
      ? { command: cast.command, reason: reasonToCast(cast.draft), leadsToSwap: cast.leadsToSwap }
      : null,
  };
}
