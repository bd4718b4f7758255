import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import type { Readable } from 'node:stream';
import { expect } from '@playwright/test';
import { ensureProgram } from '../../../scripts/browsers';
import type { Driver } from './driver';

const PACKAGES = ['webkit2gtk-driver', 'xvfb'];

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function openDisplay() {
  const program = ensureProgram('XVFB_PATH', ['Xvfb'], PACKAGES);
  const server = spawn(
    program,
    ['-displayfd', '3', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'],
    {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    },
  );
  const [number] = await once(server.stdio[3] as Readable, 'data');
  return { name: `:${String(number).trim()}`, close: () => server.kill() };
}

/** WebKit through its WebDriver server, whose protocol is small enough to speak directly. */
export async function openWebKit(): Promise<Driver> {
  const program = ensureProgram('WEBKIT_DRIVER_PATH', ['WebKitWebDriver'], PACKAGES);
  const display = await openDisplay();
  const port = await freePort();
  const server = spawn(program, [`--port=${port}`], {
    env: {
      ...process.env,
      DISPLAY: display.name,
      GDK_BACKEND: 'x11',
      // With no GPU, the compositor draws through Mesa's software OpenGL, which at times crashes.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
    stdio: 'ignore',
  });
  const stop = () => [server.kill(), display.close()];

  async function call(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (response.ok) return value;
    throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
  }

  let session: string;
  try {
    await expect(() => call('GET', '/status')).toPass({ timeout: 60_000 });
    session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }

  return {
    goto: (url) => call('POST', `${session}/url`, { url }),
    reload: () => call('POST', `${session}/refresh`, {}),
    evaluate: (expression) =>
      call('POST', `${session}/execute/sync`, { script: `return (${expression});`, args: [] }),
    click(x, y) {
      const actions = [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return call('POST', `${session}/actions`, {
        actions: [{ type: 'pointer', id: 'mouse', actions }],
      });
    },
    close: () => call('DELETE', session).finally(stop),
  };
}
