/** Slow frames, and the time from a tap to its answer, on a throttled phone with everything on. */
import { BATTLE_BOTS, playRun } from '../../src/bot/battle';
import { battle } from '../../src/modes/battle';
import { classic } from '../../src/modes/classic';
import { practice } from '../../src/modes/practice';
import { printBoard } from '../../src/rules/notation';
import { playCommand } from '../../src/rules/play';
import { openGame, practiceAddress } from '../e2e/support/board';
import { draw } from '../rules/drawing';
import { bareBoardRests, openBareBoard } from './bare-board';
import { cellCentres, onPhone, restOn, tapMove, type Phone } from './phone';
import { percentile, report } from './report';
import { scriptOf, type ScriptedMove } from './script';

const SEED = 'bench';
const THROTTLE = 4;
const SLOW_FRAME = 25;
const BETWEEN_TAPS = 150;
const LAST_BLOW = 2000;
const CLASSIC_MOVES = scriptOf(classic, classic.start(SEED), 30);
const FIGHT_COMMANDS = playRun(BATTLE_BOTS.planner, 'mage', SEED, 30).commands;

interface Recording {
  readonly frames: number[];
  readonly answers: number[];
}

declare global {
  interface Window {
    recording: Recording;
  }
}

/** Runs in the page. A tap is answered by the first frame drawn after the board's state changes. */
function startRecording(): void {
  const { frames, answers } = (window.recording = { frames: [], answers: [] } as Recording);
  let lastFrame: number | null = null;
  requestAnimationFrame(function onFrame(now) {
    if (lastFrame !== null) frames.push(now - lastFrame);
    lastFrame = now;
    requestAnimationFrame(onFrame);
  });

  let touchedAt: number | null = null;
  addEventListener('pointerdown', (event) => (touchedAt = event.timeStamp), true);
  new MutationObserver(() => {
    const since = touchedAt;
    touchedAt = null;
    if (since === null) return;
    // This task runs once the frame is painted. An ordinary one can wait behind later frames.
    const answered = () => answers.push(performance.now() - since);
    requestAnimationFrame(() => scheduler.postTask(answered, { priority: 'user-blocking' }));
  }).observe(document.body, { subtree: true, attributeFilter: ['data-state'] });
}

async function record(phone: Phone, play: () => Promise<void>) {
  const { page, devTools } = phone;
  await page.waitForTimeout(1000);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  await page.evaluate(startRecording);
  await play();
  return page.evaluate(() => window.recording);
}

async function playScript({ page }: Phone, script: ScriptedMove[]): Promise<void> {
  const centres = await cellCentres(page);
  for (const { move, after } of script) {
    await tapMove(page, centres, move, BETWEEN_TAPS);
    await restOn(page, after);
  }
}

function reportFrames(what: string, { frames }: Recording, limit?: number): void {
  const slow = frames.filter((length) => length > SLOW_FRAME).length;
  const percent = (100 * slow) / frames.length;
  report(
    `Frames over ${SLOW_FRAME} ms, ${what}`,
    `${percent.toFixed(1)}% (${slow} of ${frames.length}), longest ${Math.max(...frames).toFixed(0)} ms`,
    limit === undefined ? undefined : { text: `${limit}% or less`, met: percent <= limit },
  );
}

function reportAnswers(what: string, { answers }: Recording, limit?: number): void {
  const answer = percentile(answers, 0.95);
  report(
    `From a tap to the frame that answers it, ${what}`,
    `${answer.toFixed(0)} ms at the 95th percentile of ${answers.length} taps, ` +
      `median ${percentile(answers, 0.5).toFixed(0)} ms`,
    limit === undefined ? undefined : { text: `${limit} ms or less`, met: answer <= limit },
  );
}

await onPhone(async (phone) => {
  await openGame(phone.page, `#/classic?seed=${SEED}`);
  await restOn(phone.page, classic.start(SEED));
  const recording = await record(phone, () => playScript(phone, CLASSIC_MOVES));
  reportFrames('30 Classic moves', recording, 2);
  reportAnswers('30 Classic moves', recording, 50);
});

await onPhone(async (phone) => {
  await openBareBoard(phone);
  const centres = await cellCentres(phone.page);
  const recording = await record(phone, async () => {
    for (const { move } of CLASSIC_MOVES) {
      await tapMove(phone.page, centres, move, BETWEEN_TAPS);
      await bareBoardRests(phone);
    }
  });
  reportFrames('a bare board with no game', recording);
  reportAnswers('a bare board with no game', recording);
});

await onPhone(async (phone) => {
  const board = printBoard(draw('. / . / . / . . . H H'));
  const start = practice.start(SEED, board);
  await openGame(phone.page, practiceAddress(board, SEED));
  await restOn(phone.page, start);
  // The first touch of a visit opens the audio device, which is no part of a clear.
  await phone.page.keyboard.press('Shift');
  const recording = await record(phone, () => playScript(phone, scriptOf(practice, start, 1)));
  reportFrames('a whole-board clear', recording);
});

async function playFirstFight({ page }: Phone): Promise<void> {
  const centres = await cellCentres(page);
  let game = battle.start(SEED, 'mage');
  for (const command of FIGHT_COMMANDS) {
    if (command.type === 'swap') await tapMove(page, centres, command.move, BETWEEN_TAPS);
    if (command.type === 'cast') {
      // The first press shows what the cast would do, and the second casts.
      const key = String(game.state.hero.hand.findIndex(({ id }) => id === command.ability) + 1);
      await page.keyboard.press(key, { delay: BETWEEN_TAPS });
      await page.keyboard.press(key);
    }
    game = playCommand(battle, game, command).game;
    // The board leaves the screen with the last enemy, so there is no rest to wait for.
    if (game.state.run.phase !== 'fighting') return page.waitForTimeout(LAST_BLOW);
    await restOn(page, game);
  }
}

await onPhone(async (phone) => {
  await openGame(phone.page, `#/battle?seed=${SEED}&class=mage`);
  await restOn(phone.page, battle.start(SEED, 'mage'));
  reportFrames("a Battle's first fight", await record(phone, () => playFirstFight(phone)));
});
