/** What a move costs and how smoothly it is seen, beside the last release in the same run. */
import { dirname } from 'node:path';
import type { Bot } from '../../src/coach/bot/bots';
import { movesOn } from '../../src/engine/turn';
import { introductionOf } from '../../src/kit/lessons';
import { classic } from '../../src/modes/arcade/rules/classic';
import { IDEA_IDS } from '../../src/modes/battle/ui/fight/ideas';
import { DEFAULT_SETTINGS } from '../../src/platform/profile/settings';
import { openGame } from '../e2e/support/board';
import { putRecord } from '../e2e/support/records';
import { DIST } from '../e2e/support/site';
import { TILE_LESSONS } from '../support/lessons';
import { battleScriptOf, type BattleScript } from './battle-script';
import { cellCentres, metricsOf, onPhone, restOn, tapMove, type Phone } from './phone';
import { TRACE_CATEGORIES, TRACE_MARK, whatWasSeen, type Seen } from './presented';
import { builtRelease, inTurns, YARDSTICK } from './release';
import { percentile, reportRatio } from './report';
import { scriptOf } from './script';
import { logSteps } from './step-log';

const SEED = 'bench';
const ROUNDS = Number(process.env.ROUNDS ?? 5);
const TO_READ_A_PREVIEW = 500;
const BETWEEN_MOVES = 350;
/** Strides through the legal moves, so that a change to a bot cannot change what is measured. */
const strider: Bot = (mode, game) => {
  const legal = movesOn(mode, game);
  return legal[(Math.max(0, game.moves - 1) * 7 + 3) % legal.length];
};
const CLASSIC_MOVES = scriptOf(classic, classic.start(SEED), 13, strider);

type Figures = Record<string, number>;

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

/** The main thread's CPU time, in milliseconds. */
async function cpuOf(phone: Phone, play: () => Promise<void>): Promise<number> {
  const before = await metricsOf(phone);
  await play();
  return 1000 * ((await metricsOf(phone)).TaskDuration - before.TaskDuration);
}

/** Plays the first move, which also starts the sound, and returns the way to play the others. */
async function openClassic(phone: Phone): Promise<() => Promise<void>> {
  const { page } = phone;
  await openGame(page, `#/classic?seed=${SEED}`);
  await restOn(page, classic.start(SEED));
  await page.waitForTimeout(1000);
  const centres = await cellCentres(page);
  async function play(moves: typeof CLASSIC_MOVES): Promise<void> {
    for (const { move, after } of moves) {
      await tapMove(phone, centres, move);
      await restOn(page, after);
      await page.waitForTimeout(BETWEEN_MOVES);
    }
  }
  await play(CLASSIC_MOVES.slice(0, 1));
  return () => play(CLASSIC_MOVES.slice(1));
}

async function classicCpu(phone: Phone): Promise<Figures> {
  return {
    classicCpu: (await cpuOf(phone, await openClassic(phone))) / (CLASSIC_MOVES.length - 1),
  };
}

/** Plays with the CPU slowed four times, and reads from a trace what was on the screen when. */
async function watch({ page, devTools }: Phone, play: () => Promise<void>): Promise<Seen> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: TRACE_CATEGORIES });
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate((mark) => void performance.mark(mark), TRACE_MARK);
  await page.evaluate(logSteps);
  await play();
  const steps = await page.evaluate(() => window.stepLog);
  return whatWasSeen(steps, JSON.parse(String(await browser.stopTracing())).traceEvents);
}

async function classicSeen(phone: Phone): Promise<Figures> {
  const { frozen, late, taps } = await watch(phone, await openClassic(phone));
  return { frozen: mean(frozen), late: mean(late), tap: percentile(taps, 0.5) };
}

const battleScripts = new Map<string, BattleScript>();

/** Returns the way to play the build's script, and how many turns that has. */
async function openBattle(phone: Phone, folder: string) {
  const { page } = phone;
  const script = battleScripts.get(folder) ?? (await battleScriptOf(dirname(folder)));
  battleScripts.set(folder, script);
  await openGame(page, `#/battle?seed=${script.seed}&class=mage`);
  await restOn(page, script.start);
  await page.getByRole('button', { name: 'Skip tips' }).tap();
  await page.waitForTimeout(1000);
  const centres = await cellCentres(page);
  async function play(): Promise<void> {
    for (const { press, after } of script.inputs) {
      if (typeof press === 'string') {
        // The first press shows what the cast would do, and the second casts.
        await page.keyboard.press(press);
        await page.waitForTimeout(TO_READ_A_PREVIEW);
        await page.keyboard.press(press);
      } else {
        await tapMove(phone, centres, press);
      }
      await restOn(page, after);
      await page.waitForTimeout(BETWEEN_MOVES);
    }
  }
  return { play, turns: script.turns };
}

async function battleCpu(phone: Phone, folder: string): Promise<Figures> {
  const { play, turns } = await openBattle(phone, folder);
  return { battleCpu: (await cpuOf(phone, play)) / turns };
}

async function battleSeen(phone: Phone, folder: string): Promise<Figures> {
  const { casts } = await watch(phone, (await openBattle(phone, folder)).play);
  return { cast: percentile(casts, 0.5) };
}

/** A tip is shown once, and is no part of a usual move. Both builds read format 1. */
const TIPS_SEEN = {
  format: 1,
  data: {
    ...DEFAULT_SETTINGS,
    seen: [...IDEA_IDS, ...TILE_LESSONS, introductionOf('classic')],
  },
};

const TARGETS = {
  classicCpu: { what: 'Main-thread CPU of a Classic move', most: 1 },
  frozen: { what: 'Frozen between its steps', most: 1 },
  late: { what: 'Late by its end' },
  tap: { what: 'From a tap to its answer', most: 1 },
  battleCpu: { what: 'Main-thread CPU of a Battle turn', most: 0.9 },
  cast: { what: 'From a cast to its answer', most: 0.85 },
};

const BUILDS = [builtRelease(YARDSTICK), DIST];
for (const pass of [classicCpu, classicSeen, battleCpu, battleSeen]) {
  const measures = BUILDS.map(
    (folder) => () =>
      onPhone(async (phone) => {
        await putRecord(phone.page, 'settings', TIPS_SEEN);
        await phone.page.reload();
        return pass(phone, folder);
      }, folder),
  );
  const runs = await inTurns(ROUNDS, measures);
  for (const name of Object.keys(runs[0][0])) {
    const rounds = runs.map((each) => each.map((figures) => figures[name]));
    reportRatio(TARGETS[name].what, rounds, 'ms', TARGETS[name]);
  }
}
