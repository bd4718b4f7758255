/** What a move costs and how smoothly it is seen, beside version 0.1 in the same run. */
import { dirname } from 'node:path';
import type { Bot } from '../../src/coach/bot/bots';
import { movesOn } from '../../src/engine/turn';
import { classic } from '../../src/modes/arcade/rules/classic';
import { IDEA_IDS } from '../../src/modes/battle/ui/fight/ideas';
import { DEFAULT_SETTINGS } from '../../src/platform/profile/settings';
import { openGame } from '../e2e/support/board';
import { putRecord } from '../e2e/support/records';
import { DIST } from '../e2e/support/site';
import { TILE_LESSONS } from '../support/lessons';
import { battleScriptOf } from './battle-script';
import { cellCentres, metricsOf, onPhone, restOn, tapMove, type Phone } from './phone';
import { TRACE_CATEGORIES, TRACE_MARK, whatWasSeen } from './presented';
import { builtRelease } from './release';
import { percentile, report } from './report';
import { scriptOf } from './script';
import { logSteps } from './step-log';

const SEED = 'bench';
const VERSION_0_1 = '3eaf119';
const ROUNDS = Number(process.env.ROUNDS ?? 5);
const BETWEEN_KEYS = 120;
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

const classicSeen = (rate: number) => async (phone: Phone) => {
  const { page, devTools } = phone;
  const play = await openClassic(phone);
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: TRACE_CATEGORIES });
  await devTools.send('Emulation.setCPUThrottlingRate', { rate });
  await page.evaluate((mark) => void performance.mark(mark), TRACE_MARK);
  await page.evaluate(logSteps);
  await play();
  const steps = await page.evaluate(() => window.stepLog);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const { frozen, late, answers } = whatWasSeen(steps, traceEvents);
  return {
    [`frozen${rate}`]: mean(frozen),
    [`late${rate}`]: mean(late),
    [`tap${rate}`]: percentile(answers, 0.5),
    [`slowTap${rate}`]: percentile(answers, 0.95),
  };
};

/** Version 0.1 has only the first fight's tips, which a button skips. Both builds read format 1. */
const IDEAS_SEEN = {
  format: 1,
  data: { ...DEFAULT_SETTINGS, seen: [...IDEA_IDS, ...TILE_LESSONS] },
};

async function battleCpu(phone: Phone, folder: string): Promise<Figures> {
  const { page } = phone;
  const { seed, start, inputs, turns } = await battleScriptOf(dirname(folder));
  if (folder === DIST) await putRecord(page, 'settings', IDEAS_SEEN);
  await page.reload();
  await openGame(page, `#/battle?seed=${seed}&class=mage`);
  await restOn(page, start);
  await page.getByRole('button', { name: 'Skip tips' }).tap();
  await page.waitForTimeout(1000);
  const centres = await cellCentres(page);
  const cpu = await cpuOf(phone, async () => {
    for (const { press, after } of inputs) {
      if (typeof press === 'string') {
        // The first press shows what the cast would do, and the second casts.
        await page.keyboard.press(press, { delay: BETWEEN_KEYS });
        await page.keyboard.press(press);
      } else {
        await tapMove(phone, centres, press);
      }
      await restOn(page, after);
      await page.waitForTimeout(BETWEEN_MOVES);
    }
  });
  return { battleCpu: cpu / turns };
}

const builds = [builtRelease(VERSION_0_1), DIST].map((folder) => ({
  folder,
  runs: [] as Figures[],
}));
for (let round = 0; round < ROUNDS; round++) {
  for (const pass of [classicCpu, battleCpu, classicSeen(4), classicSeen(1)]) {
    // Turn about, so that a machine that speeds up or slows down favours neither.
    for (const { folder, runs } of round % 2 ? builds.toReversed() : builds) {
      runs.push(await onPhone((phone) => pass(phone, folder), folder));
    }
  }
}

for (const [name, what, limit] of [
  ['classicCpu', 'Main-thread CPU of a Classic move', 0.6],
  ['battleCpu', 'Main-thread CPU of a Battle turn', 0.7],
  ['frozen4', 'Frozen between steps, 4× throttle', 0.35],
  ['late4', 'Late by the end, 4× throttle', 0.7],
  ['tap4', 'Tap to answer, median, 4× throttle'],
  ['slowTap4', 'Tap to answer, 95th percentile, 4× throttle'],
  ['late1', 'Late by the end, no throttle'],
  ['tap1', 'Tap to answer, median, no throttle'],
] as const) {
  const rounds = builds.map(({ runs }) => runs.flatMap((figures) => figures[name] ?? []));
  const [then, now] = rounds.map((values) => percentile(values, 0.5));
  const [before, after] = rounds.map((values) => values.map(Math.round).join(' '));
  report(
    what,
    `${now.toFixed(1)} ms [${after}] against ${then.toFixed(1)} [${before}], ${(now / then).toFixed(2)}×`,
    limit && { text: `${limit}× or less`, met: now / then <= limit },
  );
}
