import puppeteer from 'puppeteer-core';
import { ensureProgram } from '../../../scripts/browsers';
import type { Driver } from './driver';

/** Playwright drives only its own patched Firefox. Puppeteer drives the one that people have. */
export async function openFirefox(): Promise<Driver> {
  const executablePath = ensureProgram('FIREFOX_PATH', ['firefox', 'firefox-esr'], ['firefox-esr']);
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 0 });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return {
    goto: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}
