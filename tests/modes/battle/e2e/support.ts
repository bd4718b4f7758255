/** Works runs out with the bots, so that retuned content breaks no test, and enters them on the screen. */
import { expect, type Locator, type Page } from '@playwright/test';
import type { Command } from '../../../../src/engine/commands';
import { printBoard, printCell } from '../../../../src/engine/notation';
import { playCommand } from '../../../../src/engine/play';
import { BATTLE_BOTS, playRun, type BattleBotName } from '../../../../src/modes/battle/bot';
import type { RunResult } from '../../../../src/modes/battle/bot';
import type { TakeCommand } from '../../../../src/modes/battle/rules/commands';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { printSetup } from '../../../../src/modes/battle/rules/setup';
import type { BattleGame } from '../../../../src/modes/battle/rules/state';
import { abilityName } from '../../../../src/modes/battle/text/names';
import { conditionInWords } from '../../../../src/modes/battle/ui/speech';
import type { Profile } from '../../../../src/platform/profile/profile';
import { previewOffer } from '../../../../src/modes/battle/view';
import type { MotionSpeed } from '../../../../src/platform/profile/settings';
import { wrap } from '../../../../src/platform/storage/format';
import { newSave } from '../../../../src/platform/storage/saved-game';
import { cellOf, chooseSpeed, clickSwap, readBoard, waitForRest } from '../../../e2e/support/board';
import { expectNoFaults, overflowOf, resize, SIZES } from '../../../e2e/support/looks';
import { putRecord } from '../../../e2e/support/records';
import { coveredLabels } from './covered-labels';

const SEEDS_TRIED = 24;
const MOST_MOVES = 200;

/** The shortest run that passes the test, of a few seeds. */
export function findRun(
  bot: BattleBotName,
  classId: string,
  suits: (run: RunResult) => boolean,
): RunResult {
  const found: RunResult[] = [];
  for (let index = 0; index < SEEDS_TRIED && found.length < 3; index++) {
    const run = playRun(BATTLE_BOTS[bot], classId, `screen${index}`, MOST_MOVES);
    if (suits(run)) found.push(run);
  }
  if (found.length === 0) throw new Error(`No ${bot} run as ${classId} suits this test.`);
  return found.sort((a, b) => a.commands.length - b.commands.length)[0];
}

export const buttonsIn = (page: Page, region: string): Locator =>
  page.locator(`section[aria-label="${region}"] > button`);

/** Waits until the screen takes input, and checks that it shows this position. */
export async function expectShown(page: Page, { board, state }: BattleGame): Promise<void> {
  await page.locator(`[data-phase="${state.run.phase}"]`).waitFor();
  if (state.run.phase !== 'fighting') return;
  await waitForRest(page);
  expect(await readBoard(page)).toBe(printBoard(board));
  const names = await page
    .locator('section > button')
    .evaluateAll((buttons) =>
      buttons.map((button) => button.ariaLabel ?? button.textContent).join('\n'),
    );
  for (const { id } of [state.run.hero, ...state.room.enemies])
    expect(names).toContain(conditionInWords(state, id));
}

async function click(page: Page, target: Locator, clickCount = 1): Promise<void> {
  const { x, y, width, height } = (await target.boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2, { clickCount });
}

/**
 * Between fights a page takes no press as it arrives. It is then pressed by key, since a quick
 * click on a button that has come up under the last would be taken for half of a double click.
 */
async function pressOnPage(page: Page, button: Locator): Promise<void> {
  await button.waitFor();
  await page.locator('main [data-arriving]').waitFor({ state: 'detached' });
  await button.press('Enter');
}

async function takeOffer(page: Page, game: BattleGame, { index, trade }: TakeCommand) {
  const { state } = game;
  await pressOnPage(page, page.locator('[aria-label="Offers"] button').nth(index));
  const dialog = page.getByRole('dialog');
  if (trade) {
    const name = new RegExp(`^Give up ${abilityName(trade)}`);
    await dialog.getByRole('button', { name }).press('Enter');
    if (previewOffer(game, index, trade).breaks.length > 0) {
      await pressOnPage(page, dialog.getByRole('button', { name: 'Trade anyway' }));
    }
  } else if (state.run.phase === 'shopping') {
    await dialog.getByRole('button', { name: /^Buy/ }).press('Enter');
  } else if (state.run.phase === 'deciding') {
    await page.locator('[aria-label="Offers"]').waitFor({ state: 'detached' });
    await pressOnPage(page, page.locator('[data-leave]'));
  }
}

/** Returns the position that the rules say it leads to. */
export async function enter(page: Page, game: BattleGame, command: Command): Promise<BattleGame> {
  const { run, room } = game.state;
  const target = 'target' in command ? command.target : undefined;
  if (target && target !== room.target) {
    await click(page, buttonsIn(page, 'Enemies').nth(target - 1));
  }
  if (command.type === 'swap') await clickSwap(page, command.move);
  if (command.type === 'cast') {
    const place = run.hero.hand.findIndex(({ id }) => id === command.ability);
    await click(page, buttonsIn(page, 'Abilities').nth(place), command.aim === undefined ? 2 : 1);
    if (command.aim !== undefined) await click(page, cellOf(page, printCell(command.aim)));
  }
  if (command.type === 'take') await takeOffer(page, game, command);
  if (command.type === 'leave') await pressOnPage(page, page.locator('[data-leave]'));
  if (command.type === 'travel') {
    await pressOnPage(page, page.locator(`[data-way="${command.lane}"]`));
    await page.getByRole('button', { name: /^Go\b/ }).press('Enter');
  }
  const next = playCommand(battle, game, command).game;
  await expectShown(page, next);
  return next;
}

/** These may scroll, but only down. The last is a desktop window at 400% zoom. */
const CRAMPED = [
  { width: 320, height: 568 },
  { width: 360, height: 560 },
  { width: 320, height: 256 },
];

/** Stores a position as the run in progress, and opens it. */
export async function openAt(
  page: Page,
  game: BattleGame,
  speed: MotionSpeed = 'instant',
): Promise<void> {
  await chooseSpeed(page, speed);
  const { hero, depth, kit } = game.state.run;
  const setup = printSetup({ classId: hero.kind, depth, kit });
  const save = newSave('layout', game, { setup, ranked: false });
  await putRecord(page, 'battle', { ...wrap(save), revision: 'layout' });
  await page.goto('#/battle');
  await page.locator(`[data-phase="${game.state.run.phase}"]`).waitFor();
}

/** Gives a page at the hero screen this profile. */
export async function openHeroes(page: Page, profile: Profile): Promise<void> {
  await putRecord(page, 'profile', wrap(profile));
  await page.reload();
  await page.getByRole('button', { name: /^Kit/ }).first().waitFor();
}

/** Runs in the page. Text that is under 12 px, cut off, out of its button, or on top of something. */
export function textFaults(): string[] {
  const root = document.querySelector('dialog[open]') ?? document.querySelector('main')!;
  const board = root.querySelector('[role="grid"]')?.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const across = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1;
  const within = (a, b) => across(a, b) && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;

  const faults: string[] = [];
  const lines: { text: string; box: object }[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement!;
    const text = walker.currentNode.textContent!.trim();
    const isShown = element.checkVisibility({ visibilityProperty: true });
    if (!text || !isShown || element.closest('.unseen')) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < 12) faults.push(`${size} px: ${text}`);
    // The wide screen's log lets its oldest lines slide out of view.
    if (element.closest('.latest')) continue;

    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const { left, right, top, height } of range.getClientRects()) {
      const middle = top + height / 2;
      const box = { left, right, top: middle - size * 0.42, bottom: middle + size * 0.42 };
      const holder = element.closest('button, section')?.getBoundingClientRect();
      const fits = element.closest('.tag') ? across : within;
      if (holder && !fits(box, holder)) faults.push(`spills: ${text}`);
      for (let outer = element; outer !== root; outer = outer.parentElement!) {
        const clips = /hidden|clip/.test(getComputedStyle(outer).overflowX);
        if (clips && !within(box, outer.getBoundingClientRect())) faults.push(`cut off: ${text}`);
      }
      if (board && !element.closest('.board') && overlap(box, board))
        faults.push(`on the board: ${text}`);
      for (const other of lines)
        if (overlap(box, other.box)) faults.push(`${text} on ${other.text}`);
      lines.push({ text, box });
    }
  }
  // The backdrop lies behind other parts.
  const parts = [...root.querySelectorAll('.fight > :not(.backdrop)')].map((part) =>
    part.getBoundingClientRect(),
  );
  if (parts.some((part, at) => parts.slice(0, at).some((other) => overlap(part, other)))) {
    faults.push('two parts of the fight overlap');
  }
  return faults;
}

/** Looks at the screen as it is, and at what each key opens. */
export async function expectReadable(page: Page, what: string, keys: readonly string[] = []) {
  for (const size of [...SIZES, ...CRAMPED]) {
    await resize(page, size);
    for (const key of [null, ...keys]) {
      if (key) await page.keyboard.press(key);
      const where = `${what} at ${size.width}×${size.height}, key ${key}`;
      await expectNoFaults(where, async () => {
        const { across, down } = await overflowOf(page);
        const scrolls = across > 0 || (down > 0 && SIZES.includes(size));
        return [
          ...(await page.evaluate(textFaults)),
          ...(await page.evaluate(coveredLabels)),
          ...(scrolls ? [`scrolls ${across}, ${down}`] : []),
        ];
      });
      if (key) await page.keyboard.press('Escape');
    }
  }
}
