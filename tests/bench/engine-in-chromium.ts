/** What `gemmatch simulate` does, bundled as the game's worker is and run in a new one. */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { launchChromium } from './phone';

const ENTRY = resolve('simulate.js');

function entryFor(source: string): string {
  // Release 0.2.0 kept these files in other folders.
  const isOld = existsSync(join(source, 'src/rules'));
  const from = (file, oldFile) => JSON.stringify(resolve(source, 'src', isOld ? oldFile : file));
  return `
    import { BOTS } from ${from('coach/bot/bots', 'bot/bots')};
    import { simulateBoards } from ${from('coach/bot/simulation', 'bot/simulation')};
    import { classic } from ${from('modes/arcade/rules/classic', 'modes/classic')};
    import { expedition } from ${from('modes/expedition/rules/mode', 'modes/expedition')};
    import { LEVEL_BOTS } from ${from('modes/expedition/bot', 'bot/expedition')};

    onmessage = ({ data: { level, bot, games } }) => {
      const trial = { games, seed: '', maxMoves: 1000 };
      const start = performance.now();
      const { moves } = level
        ? simulateBoards(expedition, LEVEL_BOTS[bot], trial, String(level))
        : simulateBoards(classic, BOTS[bot], trial);
      postMessage((1000 * moves) / (performance.now() - start));
    };`;
}

async function bundle(source: string): Promise<string> {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? entryFor(source) : null),
      },
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input: ENTRY },
    },
  });
  return output[0].code;
}

/** Moves a second. */
export async function timeInChromium(source: string, flags: object): Promise<number> {
  const code = await bundle(source);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.route('**', (route) => route.fulfill({ body: '' }));
    await page.goto('http://localhost/');
    return await page.evaluate(
      ([code, flags]) =>
        new Promise((resolve, reject) => {
          const script = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
          const worker = new Worker(script, { type: 'module' });
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = ({ message }) => reject(new Error(message));
          worker.postMessage(flags);
        }),
      [code, flags],
    );
  } finally {
    await browser.close();
  }
}
