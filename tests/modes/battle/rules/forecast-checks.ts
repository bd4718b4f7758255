/**
 * Each check holds one thing that the screen foretells against what real commands then do to the
 * state. It notes the cases that it has met, so that a test cannot pass for want of them.
 */
import { expect } from 'vitest';
import type { Command } from '../../../../src/engine/commands';
import { eventsOfType, type GameEvent } from '../../../../src/engine/events';
import { playCommand } from '../../../../src/engine/play';
import { seedStreams } from '../../../../src/engine/random';
import type { Step } from '../../../../src/engine/step';
import { objectionTo } from '../../../../src/engine/turn';
import { CONTENT } from '../../../../src/modes/battle/content';
import { intentText } from '../../../../src/modes/battle/text/intents';
import { dullableCells, mayClear } from '../../../../src/modes/battle/rules/board-effects';
import { cast } from '../../../../src/modes/battle/rules/cast';
import { doFeat } from '../../../../src/modes/battle/rules/collect';
import { hasOpenCombo, windowOf } from '../../../../src/modes/battle/rules/combos';
import type { CastCommand, TakeCommand } from '../../../../src/modes/battle/rules/commands';
import { playDraft, type Draft } from '../../../../src/modes/battle/rules/draft';
import type { Intent } from '../../../../src/modes/battle/rules/intents';
import { POOLS } from '../../../../src/modes/battle/rules/language';
import { triggersOn } from '../../../../src/modes/battle/rules/listeners';
import { stacksOf } from '../../../../src/modes/battle/rules/measures';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { previewOfOffer } from '../../../../src/modes/battle/rules/offer-preview';
import type { CastPreview, Range } from '../../../../src/modes/battle/rules/preview';
import { legalCasts } from '../../../../src/modes/battle/rules/refusal';
import { combosInHand, entry, featOf } from '../../../../src/modes/battle/rules/rulebook';
import { idsInHand } from '../../../../src/modes/battle/rules/rulebook';
import { answer } from '../../../../src/modes/battle/rules/run';
import { combatantOf, HERO, isAlive, isDecided } from '../../../../src/modes/battle/rules/state';
import type { BattleGame, BattleState } from '../../../../src/modes/battle/rules/state';
import { castSigns, intentSigns } from '../../../../src/modes/battle/ui/parts/signs';
import { abilityInWords } from '../../../../src/modes/battle/ui/speech';
import { intentsOf, openCombos, previewCast } from '../../../../src/modes/battle/view';
import { previewOffer, threatsTo } from '../../../../src/modes/battle/view';
import { idsOf, withFullPools } from './random-battles';

export type Note = (...cases: unknown[]) => void;
type Steps = readonly Step<BattleState>[];

const everyone = ({ run, room }: BattleState) => [run.hero, ...room.enemies];
const eventsIn = (steps: Steps) => steps.flatMap(({ events }) => events);
const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);
const healingOf = (events: readonly GameEvent[], id: number) =>
  sum(eventsOfType(events, 'healed').map(({ who, amount }) => (who.id === id ? amount : 0)));

/** The steps of a real command, short of all that follows a fight. */
function stepsOf(game: BattleGame, command: Command): Steps {
  const steps: Step<BattleState>[] = [];
  playCommand(battle, game, command, (step) => steps.push(step));
  return steps.filter((step) => step.game.state.run.phase === 'fighting');
}

function expectWithin(value: number, { least, most }: Range): void {
  expect(value).toBeGreaterThanOrEqual(least);
  expect(value).toBeLessThanOrEqual(most);
}

/** Notes each relic, trait, depth and status that had a part in some events. */
function noteSources(events: readonly GameEvent[], note: Note): void {
  const parts = eventsOfType(events, 'hit').flatMap((hit) => hit.parts.map(({ from }) => from));
  const fired = eventsOfType(events, 'triggered').map(({ source }) => source);
  note(...[...parts, ...fired].map(({ type, id }) => `${type} ${id}`));
}

const NONE = { least: 0, most: 0 };
const UNHIT = { damage: NONE, blocked: NONE, falls: 'no' };
const hitOn = ({ hits }: CastPreview, id: number) => hits.find(({ who }) => who.id === id) ?? UNHIT;
const isRolled = (preview: CastPreview) =>
  [preview.healing, ...preview.hits.flatMap(({ damage, blocked }) => [damage, blocked])].some(
    ({ least, most }) => least < most,
  );

/** Whether a roll can change more than a figure, by felling an enemy or passing a threshold. */
function hangsOnRoll(preview: CastPreview, state: BattleState): boolean {
  const listens = state.room.enemies.some(
    (enemy) => triggersOn(battle.rules, state, enemy, 'hurt').length > 0,
  );
  return isRolled(preview) && (listens || preview.hits.some(({ falls }) => falls === 'maybe'));
}

function checkHarm(
  preview: CastPreview,
  before: BattleState,
  steps: Steps,
  isExact: boolean,
  note: Note,
): void {
  const after = steps.at(-1)!.game.state;
  for (const { id, health, block } of before.room.enemies.filter(isAlive)) {
    const { damage, blocked, falls } = hitOn(preview, id);
    const now = combatantOf(after, id);
    const healed = healingOf(eventsIn(steps), id);
    const lost = health + healed - now.health;
    if (isAlive(now)) expectWithin(lost, isExact ? damage : { ...damage, most: Infinity });
    else if (isExact) expect(damage.most).toBeGreaterThanOrEqual(lost);
    if (isExact && isAlive(now)) expectWithin(block - now.block, blocked);
    if (falls === 'yes' || (falls === 'no' && isExact)) expect(isAlive(now)).toBe(falls === 'no');
    note(
      blocked.least > 0 && 'blocked cast',
      falls === 'yes' && 'kill',
      healed > 0 && 'healed enemy',
    );
  }
}

function checkCombos(
  preview: CastPreview,
  before: BattleState,
  after: BattleState,
  isExact: boolean,
): void {
  const [was, now] = [before.run.hero, after.run.hero];
  const finished = now.combosCompleted - was.combosCompleted;
  expectWithin(finished, {
    least: preview.finishes.length,
    most: isExact ? preview.finishes.length : Infinity,
  });
  for (const { id } of preview.finishes) expect(windowOf(now, id).state).toBe('completed');
  for (const { id } of preview.opens) expect(windowOf(now, id).began).toBe(before.room.turn);
  for (const { id } of preview.advances) {
    const { state, step } = windowOf(was, id);
    expect(windowOf(now, id).step).toBeGreaterThan(state === 'open' ? step : 1);
  }
}

function checkStores(preview: CastPreview, was, now, isExact: boolean): void {
  const atLeast = (least: number) => ({ least, most: isExact ? least : Infinity });
  const spent = sum(eventsOfType(preview.events, 'overchargeSpent').map(({ amount }) => amount));
  for (const pool of POOLS) {
    const paid = pool === preview.ability.pool ? preview.cost : 0;
    const gain = preview.mana.find((each) => each.pool === pool)?.amount ?? 0;
    expectWithin(now.mana[pool] - was.mana[pool] + paid, atLeast(gain));
  }
  expectWithin(now.surges - was.surges + Number(preview.spendsSurge), atLeast(preview.surges));
  if (isExact) expect(now.overcharge - was.overcharge + spent).toBe(preview.overcharge);
}

function checkConditions(preview: CastPreview, before: BattleState, after: BattleState): void {
  const [was, now] = [before.run.hero, after.run.hero];
  const own = hitOn(preview, HERO);
  expectWithin(now.health - was.health + own.damage.least, preview.healing);
  expect(now.block - was.block).toBe(preview.block - own.blocked.least);
  const broken = eventsOfType(preview.events, 'statusBroken');
  for (const bearer of everyone(after).filter(isAlive)) {
    for (const { id } of CONTENT.statuses) {
      const isBroken = broken.some(({ who, status }) => who.id === bearer.id && status === id);
      const told = preview.statuses.find(
        ({ status, on }) => status === id && on.some((who) => who.id === bearer.id),
      );
      const [gain, held] = [told?.amount ?? 0, stacksOf(combatantOf(before, bearer.id), id)];
      // One that is both given and broken is told as both, in no order.
      const allowed = isBroken ? [0, gain] : [held + gain];
      if (!allowed.includes(stacksOf(bearer, id)))
        expect.fail(`${id} on ${bearer.kind} is not as told.`);
    }
  }
}

function checkCard(preview: CastPreview, before: BattleState, steps: Steps): void {
  const after = steps.at(-1)!.game.state;
  const spent = (field: 'health' | 'block') =>
    sum(before.room.enemies.map((each) => each[field] - combatantOf(after, each.id)[field]));
  const lost =
    spent('health') + sum(before.room.enemies.map(({ id }) => healingOf(eventsIn(steps), id)));
  if (lost === 0 || isRolled(preview) || preview.hits.some(({ falls }) => falls !== 'no')) return;
  const [{ value, blocked = '0' }] = castSigns(preview);
  expect([parseInt(`${value}`), Number(blocked)]).toEqual([lost, spent('block')]);
  expect(abilityInWords(preview)).toContain(` ${lost} damage`);
}

/** A preview is exact if no more than the cast's own gems clear, and otherwise it is the least. */
export function checkCast(game: BattleGame, command: CastCommand, note: Note): void {
  const before = game.state;
  const previewOn = (each: BattleGame) =>
    previewCast(each, command.ability, command.target, command.aim);
  const preview = previewOn(game);
  const steps = stepsOf(game, command);
  const after = steps.at(-1)!.game.state;
  const clears = eventsOfType(eventsIn(steps), 'cleared');
  const isExact = clears.length <= 1;
  expect([preview.refusal, preview.refills]).toEqual([null, clears.length > 0]);
  expect(preview.cells).toEqual(
    eventsOfType(steps[0].events, 'boardChanged').flatMap(({ cells }) => cells),
  );
  if (preview.refills || isRolled(preview)) {
    expect(previewOn({ ...game, streams: seedStreams('other') })).toEqual(preview);
  }
  // A longer cascade can cost the hero's life, and a fallen hero's gems do nothing.
  if (!isExact && !isAlive(after.run.hero)) return;

  checkHarm(preview, before, steps, isExact, note);
  const { upgraded } = entry(before.run.hero.hand, command.ability);
  note(
    `ability ${command.ability}${upgraded ? '+' : ''}`,
    isRolled(preview) && 'dice',
    !isExact && 'longer cascade',
  );
  note(...preview.finishes.map(({ id }) => `combo ${id}`));
  if (hangsOnRoll(preview, before)) return;
  // Nothing more is gained once a longer cascade has won the fight.
  if (isExact || !isDecided(after)) {
    checkCombos(preview, before, after, isExact);
    checkStores(preview, before.run.hero, after.run.hero, isExact);
  }
  note(
    preview.feats.length > 0 && 'feat in a cast',
    preview.spendsSurge && 'Surge',
    preview.overchargePercent > 0 && 'Overcharge',
  );
  if (!isExact) return;
  expect(isAlive(after.run.hero)).toBe(hitOn(preview, HERO).falls === 'no');
  expect(eventsOfType(eventsIn(steps), 'chantBroken').map(({ who }) => who)).toEqual(
    preview.breaks.map(({ who }) => who),
  );
  if (!isAlive(after.run.hero)) return;

  checkConditions(preview, before, after);
  checkCard(preview, before, steps);
  noteSources(eventsIn(steps), note);
  note(
    clears.at(0)?.byColour[6] && 'purple strike',
    hitOn(preview, HERO) !== UNHIT && 'hero hit by own cast',
  );
  if (isRolled(preview)) return;
  const round = quietRound(steps.at(-1)!.game);
  expect(preview.threats.map(({ loss }) => loss)).toEqual(lossesIn(before, [...steps, ...round]));
}

/** The real steps that follow a swap, up to the hero's next turn or the end of the fight. */
function roundFrom(rested: BattleGame): Steps {
  const steps: Step<BattleState>[] = [];
  for (let game = rested; !isDecided(game.state) && game.state.room.fight.state !== 'heroTurn';) {
    steps.push(battle.respond!(game));
    game = steps.at(-1)!.game;
  }
  return steps;
}

/** As if a swap had changed nothing in the fight. */
function quietRound(game: BattleGame): Steps {
  if (isDecided(game.state)) return [];
  const swapped = battle.afterSwap!(game, null);
  return [swapped, ...roundFrom(swapped.game)];
}

/** How far each one's health sinks. A heal later in the same step hides a hit from the state. */
function lossesIn(start: BattleState, steps: Steps): number[] {
  const hits = eventsOfType(eventsIn(steps), 'hit');
  return everyone(start).map(({ id, health }) => {
    const levels = steps.map(({ game }) => combatantOf(game.state, id).health);
    const dips = hits.filter(({ target }) => target.id === id).map(({ healthLeft }) => healthLeft);
    return health - Math.min(health, ...levels, ...dips);
  });
}

/** All that an enemy does besides hitting must be in its intent, and all that is there must be done. */
function checkActions(
  intent: Intent,
  before: BattleGame,
  { game: after, events }: Steps[number],
): void {
  const shown = (type: string) => intent.effects.filter((effect) => effect.type === type);
  const [was, now] = [before.state.run.hero, after.state.run.hero];
  const fuses = after.state.room.fuses.filter((fuse) => !before.state.room.fuses.includes(fuse));
  const locks = after.state.room.locks.filter((lock) => !before.state.room.locks.includes(lock));
  expect(fuses).toMatchObject(
    shown('fuse').map(({ amount, turns }) => ({ damage: amount, turns })),
  );
  expect(locks.map(({ column }) => column).sort()).toEqual(intent.columns.toSorted());
  expect(locks.length > 0).toBe(shown('lock').length > 0);

  const limitOf = (type: string) => sum(shown(type).map(({ amount }) => amount));
  expect(now.mana).toEqual({
    ...was.mana,
    [intent.pool]: Math.max(0, was.mana[intent.pool] - limitOf('steal')),
  });
  expect([now.surges, now.overcharge]).toEqual(
    shown('drain').length > 0 ? [0, 0] : [was.surges, was.overcharge],
  );
  expect(hasOpenCombo(now)).toBe(hasOpenCombo(was) && shown('dispel').length === 0);
  expect(dullableCells(after.board)).toEqual(
    shown('dull').length > 0 ? [] : dullableCells(before.board),
  );
  expect(
    sum(
      eventsOfType(events, 'blockGained').map(({ who, amount }) =>
        who.id === intent.enemy ? amount : 0,
      ),
    ),
  ).toBe(limitOf('block'));
  expect(sum(before.state.room.enemies.map(({ id }) => healingOf(events, id)))).toBeLessThanOrEqual(
    limitOf('heal'),
  );
  for (const { status, amount, on } of shown('status')) {
    const id = on === 'self' ? intent.enemy : HERO;
    const held = stacksOf(combatantOf(before.state, id), status);
    const { single } = entry(CONTENT.statuses, status);
    expect(stacksOf(combatantOf(after.state, id), status)).toBeGreaterThanOrEqual(
      single ? 1 : held + amount,
    );
  }
}

function checkIntent(intent: Intent, shown: BattleGame, steps: Steps, note: Note): void {
  const at = steps.findIndex(({ events }) =>
    eventsOfType(events, 'enemyRoused').some(({ who }) => who.id === intent.enemy),
  );
  const last = steps.at(-1)!.game.state;
  if (at < 0 && !isAlive(last.run.hero)) return;
  const { game: after, events } = steps[at] ?? steps.at(-1)!;
  const acted = at < 0 ? [] : eventsOfType(events, 'enemyActed').map(({ move }) => move);
  expect(acted).toEqual(intent.foiled ? [] : [intent.move]);
  note(intent.foiled ?? `move ${intent.move}`);
  if (intent.foiled === 'falls') return expect(combatantOf(last, intent.enemy).health).toBe(0);

  const before = steps[at - 1]?.game ?? shown;
  const [was, now] = [before.state.run.hero, after.state.run.hero];
  const lost = was.health - now.health + healingOf(events, HERO);
  expect(lost).toBe(Math.min(intent.damage, was.health));
  if (!isAlive(now) || !isAlive(combatantOf(after.state, intent.enemy))) return;
  expect(was.block - now.block).toBe(intent.blocked);
  const finished = eventsOfType(events, 'comboCompleted');
  expect(finished.at(0)?.comboName ?? null).toBe(intent.finishes);
  checkActions(intent, before, steps[at]);
  note(...finished.map(({ comboId }) => `combo ${comboId}`), intent.blocked > 0 && 'blocked move');
  if (intent.blocked === 0) return;
  expect(intentSigns(intent)[0]).toMatchObject({ value: `${lost}` });
  expect(intentText(intent)).toContain(
    `It deals ${lost} damage to you, after your block stops ${intent.blocked}.`,
  );
}

function checkRound(shown: BattleGame, steps: Steps, note: Note): void {
  const [intents, threats] = [intentsOf(shown), threatsTo(shown)];
  const other = { ...shown, streams: seedStreams('other') };
  expect([intentsOf(other), threatsTo(other)]).toEqual([intents, threats]);
  expect(threats.map(({ loss }) => loss)).toEqual(lossesIn(shown.state, steps));
  for (const intent of intents) checkIntent(intent, shown, steps, note);
  noteSources(eventsIn(steps), note);
  note(...eventsOfType(eventsIn(steps), 'hit').map(({ cause }) => `stripe of ${cause.type}`));
}

/** Intents and stripes are exact before a swap that changes nothing, and after any other. */
export function checkSwap(game: BattleGame, command: Command, note: Note): void {
  checkRound(game, quietRound(game), note);
  const steps = stepsOf(game, command);
  const start = steps.findIndex(({ events }) =>
    eventsOfType(events, 'fightSignalled').some(({ signal }) => signal.type === 'NEXT'),
  );
  const cascade = eventsIn(start < 0 ? steps : steps.slice(0, start));
  note(...eventsOfType(cascade, 'comboCompleted').map(({ comboId }) => `combo ${comboId}`));
  if (start < 0) return;
  noteSources(cascade, note);
  const end = steps.findIndex(({ events }) => eventsOfType(events, 'turnStarted').length > 0);
  checkRound(steps[start - 1].game, steps.slice(start, end < 0 ? undefined : end + 1), note);
}

/** A real step, with the game's own dice. Advice assumes that the hero survives it. */
function surviving(game: BattleGame, step: (draft: Draft) => void): BattleGame {
  const { game: next } = playDraft(battle.rules, game, (draft) => {
    draft.sparesHero = true;
    step(draft);
  });
  return { ...next, board: game.board, trigger: null };
}

const clearsGems = ({ ability }: CastCommand) =>
  entry(CONTENT.abilities, ability).effects.some(mayClear);

/** A cast that can clear gems is taken to fill the pools, as a swap is. */
function afterCast(game: BattleGame, command: CastCommand): BattleGame {
  const next = surviving(game, (draft) => cast(draft, command));
  return clearsGems(command) ? withFullPools(next) : next;
}

const afterFeat = (game: BattleGame, feat: string): BattleGame =>
  isDecided(game.state) ? game : surviving(game, (draft) => doFeat(draft, feat));

function afterRound(swapped: BattleGame): BattleGame {
  let game = withFullPools(swapped);
  while (!isDecided(game.state) && game.state.room.fight.state !== 'heroTurn') {
    game = surviving(game, answer);
  }
  return game;
}

/** Whether real steps can finish an open combo, with some luck of the dice and a generous board. */
function canBeFinished(start: BattleGame, owner: number, id: string, lucks = 6): boolean {
  const windowIn = ({ state }: BattleGame) => windowOf(combatantOf(state, owner), id);
  function search(game: BattleGame, isFirst: boolean): boolean {
    const { state, step, began } = windowIn(game);
    if (began !== windowIn(start).began) return false;
    if (state !== 'open' || isDecided(game.state)) return state === 'completed';
    if (game.state.room.fight.state !== 'heroTurn') return search(afterRound(game), false);
    const { ability } = entry(CONTENT.combos, id).steps[step];
    const casts = legalCasts(battle.rules, game.state);
    const swapped = battle.afterSwap!(game, null).game;
    const feats = featOf(CONTENT, ability)
      ? [swapped, ...casts.filter(clearsGems).map((command) => afterCast(game, command))].map(
          (each) => afterFeat(each, ability),
        )
      : [];
    const steps = casts
      .filter((command) => isFirst || command.ability === ability)
      .map((command) => afterCast(game, command));
    return [...feats, ...steps, swapped].some((next) => search(next, false));
  }
  return Array.from({ length: lucks }).some((_, luck) =>
    search({ ...start, streams: seedStreams(`${luck}`) }, true),
  );
}

/** A combo is advised if real steps can finish it, and dimmed if none can. */
export function checkHints(game: BattleGame, note: Note): void {
  const { state } = game;
  const drawsMoves = state.room.enemies.some(({ kind }) => entry(CONTENT.enemies, kind).drawsMoves);
  for (const { owner, hint, targets, obstacle } of openCombos(state)) {
    // Where the fight ends first, a middling roll or a move yet to be drawn may have a say.
    if (obstacle === 'over' && drawsMoves) continue;
    expect(
      canBeFinished(game, owner.id, hint.comboId, obstacle ? 1 : 40),
      `${hint.comboId} ${obstacle}`,
    ).toBe(obstacle === null);
    note(`obstacle ${obstacle}`, `hint ${hint.comboId}`);
    if (owner.id !== HERO) continue;
    for (const command of legalCasts(battle.rules, state)) {
      if (command.ability !== hint.next.ability) continue;
      const { step } = windowOf(afterCast(game, command).state.run.hero, hint.comboId);
      expect(step > hint.step).toBe(targets.some(({ id }) => id === command.target));
    }
  }
}

/** A card is tagged only for a combo that can be finished. */
export function checkTags(game: BattleGame, ability: string, note: Note): void {
  const preview = previewCast(game, ability);
  const { refusal, opens, advances, finishes, misses } = preview;
  const { hero } = game.state.run;
  for (const { id } of [...advances, ...finishes, ...misses]) {
    if (windowOf(hero, id).state === 'open')
      expect(canBeFinished(game, HERO, id, 40), id).toBe(true);
    note(refusal && 'tag on a waiting card');
  }
  // A high roll can end the fight, and with it a combo that the cast has just opened.
  if (refusal || isRolled(preview)) return;
  for (const { id } of opens) {
    expect(canBeFinished(afterCast(game, { type: 'cast', ability }), HERO, id, 40), id).toBe(true);
    note('tag on an opener');
  }
  for (const { id, targets } of misses) {
    const after = afterCast(game, { type: 'cast', ability, target: targets[0].id });
    expect(windowOf(after.state.run.hero, id).step).toBe(windowOf(hero, id).step + 1);
    note('tag for another target');
  }
}

export function checkOffer(game: BattleGame, command: TakeCommand, note: Note): void {
  const { run, room } = game.state;
  const { refusal } = previewOffer(game, command.index, command.trade);
  expect(refusal).toStrictEqual(objectionTo(battle, game, command));
  if (refusal) return note('refused offer');

  const { game: after, events } = playCommand(battle, game, command);
  const luck = after.state.room.decision?.luck;
  const preview = previewOfOffer(battle.rules, game, command, luck);
  const [had, has] = [run.hero, after.state.run.hero].map((hero) =>
    idsOf(combosInHand(CONTENT, hero.kind, idsInHand(hero))),
  );
  expect(after.state.run.hero).toEqual(preview.hero);
  expect(idsOf(preview.completes)).toEqual(has.filter((id) => !had.includes(id)));
  expect(idsOf(preview.breaks)).toEqual(had.filter((id) => !has.includes(id)));
  const gifts = eventsOfType(events, 'goldChanged').slice(preview.price > 0 ? 1 : 0);
  expect(after.state.run.gold).toBe(
    run.gold - preview.price + sum(gifts.map(({ amount }) => amount)),
  );
  const { choice, prize } = room.offers[command.index];
  note(
    choice && `choice ${choice}`,
    luck && `choice ${choice} ${luck}`,
    prize && `${prize.type} offered`,
    command.trade && 'trade',
    preview.breaks.length > 0 && 'broken combo',
  );
  noteSources(events, note);
}
