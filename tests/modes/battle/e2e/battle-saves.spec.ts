import { readFileSync } from 'node:fs';
import { openDice, seedStream } from '../../../../src/engine/random';
import { BATTLE_BOTS, chooseCommand } from '../../../../src/modes/battle/bot';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { readSave } from '../../../../src/platform/storage/format';
import { chooseSpeed } from '../../../e2e/support/board';
import { expect, test } from '../../../e2e/support/fixtures';
import { putRecord } from '../../../e2e/support/records';
import { enter, expectShown } from './support';

for (const sample of ['battle-fight', 'battle-reward', 'battle-choice']) {
  test(`a run that version 0.1 stored (${sample}) opens, goes on, and outlasts a reload`, async ({
    page,
  }) => {
    const records = JSON.parse(
      readFileSync(`tests/platform/storage/samples/format-1/${sample}/records.json`, 'utf8'),
    );
    const { game } = (await readSave(records.battle)).value;
    await chooseSpeed(page, 'instant');
    await putRecord(page, 'battle', records.battle);
    await page.goto('#/battle');
    await expectShown(page, game);
    await expect(page.locator('[data-arriving]')).toHaveCount(0);

    const dice = openDice(seedStream(sample, 'player'));
    const next = await enter(page, game, chooseCommand(BATTLE_BOTS.planner, game, dice));
    await page.reload();
    await expectShown(page, next);
  });
}

test('a link starts a run at its depth, with its kit', async ({ page }) => {
  await page.goto('#/battle?class=rogue&depth=3&kit=2&seed=deep');
  await expectShown(page, battle.start('deep', 'rogue 3 2'));
  await page.getByRole('button', { name: 'More' }).click();
  await expect(page.getByRole('dialog')).toContainText('Depth 3');
});
