import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { ensureProgram } from '../../../scripts/browsers';
import type { Driver } from './driver';

/** Runs in Firefox's own window, and does what a screen reader asks Firefox to do. */
const doActionOn = (role: string, name: string): string => `(() => {
  window.service ??= Cc['@mozilla.org/accessibilityService;1'].getService(Ci.nsIAccessibilityService);
  const search = (node, role, name) => {
    // Firefox gives a name in capitals where a style sheet draws it so.
    const isNamed = node.name?.toLowerCase().includes(name.toLowerCase());
    if (service.getStringRole(node.role) === role && isNamed) return node;
    for (let child = node.firstChild; child; child = child.nextSibling) {
      const found = search(child, role, name);
      if (found) return found;
    }
  };
  const page = search(service.getAccessibleFor(document), 'document', 'GemMatch');
  search(page, ${JSON.stringify(role)}, ${JSON.stringify(name)}).doAction(0);
})()`;

export interface Firefox extends Driver {
  /** Presses something by its accessibility action. `role` is in Firefox's own words. */
  activate(role: string, name: string): Promise<void>;
}

/** Playwright drives only its own patched Firefox. Puppeteer drives the one that people have. */
export async function openFirefox(): Promise<Firefox> {
  const executablePath = ensureProgram('FIREFOX_PATH', ['firefox', 'firefox-esr'], ['firefox-esr']);
  const args = ['--remote-allow-system-access'];
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, args, timeout: 0 });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return {
    goto: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
    click: (x, y) => page.mouse.click(x, y),
    async activate(role, name) {
      const send = async (method, params) => (await browser.connection.send(method, params)).result;
      const { contexts } = await send('browsingContext.getTree', { 'moz:scope': 'chrome' });
      const target = { context: contexts[0].context };
      const script = { target, expression: doActionOn(role, name), awaitPromise: false };
      // The accessibility tree follows the page after a delay.
      await expect
        .poll(async () => (await send('script.evaluate', script)).exceptionDetails?.text)
        .toBeUndefined();
    },
    close: () => browser.close(),
  };
}
