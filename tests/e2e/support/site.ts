import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { filesOf } from '../../../src/cli/serve';

export const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));

/** Nothing is served outside it, so an address that is not relative fails every test. */
const SUB_PATH = '/games/gemmatch/';

export interface Site {
  /** Ends in a slash. */
  readonly url: string;
  /** Deploys another folder at the same address. */
  serve(folder: string): void;
  /** Takes the site off the network, open connections included. */
  stop(): Promise<void>;
  /** Brings it back at the same address. */
  start(): Promise<void>;
}

/** A static host on a free loopback port. */
export async function openSite(folder = DIST, path = SUB_PATH): Promise<Site> {
  let files = filesOf(folder);
  let port = 0;
  const server = createServer((request, response) => {
    // Browsers ask for this by themselves, and would log the failure.
    if (request.url === '/favicon.ico') return void response.writeHead(204).end();
    if (!request.url?.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  });

  async function start(): Promise<void> {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    port = (server.address() as AddressInfo).port;
  }

  async function stop(): Promise<void> {
    if (!server.listening) return;
    server.close().closeAllConnections();
    await once(server, 'close');
  }

  await start();
  return {
    url: `http://127.0.0.1:${port}${path}`,
    serve: (next) => void (files = filesOf(next)),
    start,
    stop,
  };
}
