import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint();

/** What the project's own lint says of some code, were it in this file. */
async function complaints(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages
    .filter(({ ruleId }) => ruleId === 'gemmatch/no-loose-text')
    .map(({ messageId }) => messageId);
}

it.each([
  ['<p>gold</p>', 'loose'],
  ['<button aria-label="close"></button>', 'loose'],
  ['<Dialog text="Try again" />', 'loose'],
  ["<p>{isWon ? 'won' : ''}</p>", 'loose'],
  ['<p>{t("Score")}: {score} points</p>', 'loose'],
  ["<p>{t(isWon ? 'won' : 'lost')}</p>", 'computed'],
  ['<script>const title = t("Help");</script>', 'once'],
])('refuses the component %s', async (code, complaint) => {
  expect(await complaints('src/kit/A.svelte', code)).toEqual([complaint]);
});

it.each([
  ['src/engine/a.ts', "export const refusal = () => 'That cell is locked.';", 'loose'],
  ['machines/a.ts', "export const reason = 'wait for your turn';", 'loose'],
  ['src/platform/storage/a.ts', 'export const left = (n) => `${n} moves`;', 'loose'],
  ['src/modes/battle/bot/a.ts', "export const NAMES = { a: 'Surge' };", 'loose'],
  ['src/kit/a.ts', 'export const left = (n) => t(`${n}`);', 'computed'],
  ['src/kit/a.ts', "export const NAMES = [t('Hint')];", 'once'],
])('refuses, in %s, %s', async (file, code, complaint) => {
  expect(await complaints(file, code)).toEqual([complaint]);
});

it('accepts messages, and text that is for the browser', async () => {
  const code = `<script>
      const NAME = msg('Rest', 'At a camp');
      const title = $derived(t(NAME));
      const onkeydown = ({ key }) => key === 'Escape' && document.querySelector('main a');
    </script>
    <p class="soft wrap" data-state="idle" {title} {onkeydown}>{t('No match.')} · GemMatch</p>`;
  expect(await complaints('src/kit/A.svelte', code)).toEqual([]);
});
