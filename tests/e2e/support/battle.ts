/** Works runs out with the bots, so that retuned content breaks no test, and enters them by mouse. */
import { expect, type Locator, type Page } from '@playwright/test';
import { BATTLE_BOTS, playRun, type BattleBotName, type RunResult } from '../../../src/bot/battle';
import { battle } from '../../../src/modes/battle';
import type { BattleGame } from '../../../src/rules/combat/state';
import type { Command } from '../../../src/rules/commands';
import { printBoard } from '../../../src/rules/notation';
import { playCommand } from '../../../src/rules/play';
import { conditionInWords } from '../../../src/ui/battle/speech';
import { clickSwap, readBoard, waitForRest } from './board';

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
  for (const { id } of [state.hero, ...state.enemies])
    expect(names).toContain(conditionInWords(state, id));
}

async function click(page: Page, target: Locator, clickCount = 1): Promise<void> {
  const { x, y, width, height } = (await target.boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2, { clickCount });
}

/** Returns the position that the rules say it leads to. */
export async function enter(page: Page, game: BattleGame, command: Command): Promise<BattleGame> {
  const { hero, target: current } = game.state;
  const target = 'target' in command ? command.target : undefined;
  if (target && target !== current) await click(page, buttonsIn(page, 'Enemies').nth(target - 1));
  if (command.type === 'swap') await clickSwap(page, command.move);
  if (command.type === 'cast') {
    const place = hero.hand.findIndex(({ id }) => id === command.ability);
    await click(page, buttonsIn(page, 'Abilities').nth(place), 2);
  }
  if (command.type === 'takeReward' || command.type === 'chooseEncounter') {
    await page.locator('[aria-label="Choices"] > button').nth(command.index).click();
  }
  const next = playCommand(battle, game, command).game;
  await expectShown(page, next);
  return next;
}
