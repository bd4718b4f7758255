import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { harmless, messageOf, quote } from '../engine/input-error';
import { UsageError } from '../platform/cli/usage-error';

export const DEFAULT_HOST = '127.0.0.1';
/** Never change this: saves belong to the origin, and players would seem to lose theirs. */
export const DEFAULT_PORT = 4366;

const HIGHEST_PORT = 65_535;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new UsageError(`--port takes a number from 0 to ${HIGHEST_PORT}, not ${quote(text)}.`);
}

/** Reads the folder afresh for each request, so a new build is served with no restart. */
export function filesOf(folder: string): RequestListener {
  const send = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    // The files are small enough to send whole, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // sirv only pipes, which leaves the file open if the client goes, and throws if a read fails.
    response.once('pipe', (file) => {
      request.once('close', () => file.destroy());
      file.once('error', () => response.destroy());
    });
    send(request, response);
  };
}

function whyNotListening(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return (
        `Port ${port} is in use, perhaps by another gemmatch. Stop that program, ` +
        'or choose a port with --port (each port has its own saves).'
      );
    case 'EACCES':
      return `This account may not listen on port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${quote(host)} is not an address of this machine. Check --host.`;
    default:
      return `Cannot listen on ${quote(host)}, port ${port}: ${messageOf(error)}`;
  }
}

export async function serve(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { port: { type: 'string' }, host: { type: 'string' } },
  });
  const port = values.port === undefined ? DEFAULT_PORT : parsePort(values.port);
  const host = values.host?.trim().replace(/^\[(.*)\]$/, '$1') ?? DEFAULT_HOST;
  // Node takes an empty host for every interface, which an unset shell variable must not ask for.
  if (host === '') throw new UsageError('--host takes a name or an address, such as 127.0.0.1.');

  // The bundled command lies in dist-cli/, beside the game.
  const folder = fileURLToPath(new URL('../dist/', import.meta.url));
  if (!existsSync(join(folder, 'index.html'))) {
    throw new UsageError(`There is no built game in ${folder}. Run "npm run build".`);
  }

  const server = createServer(filesOf(folder)).listen(port, host);
  await once(server, 'listening').catch((error) => {
    throw new UsageError(whyNotListening(error, host, port));
  });
  const address = `${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  console.log(`GemMatch is at http://${harmless(address)}/ (Ctrl+C stops it)`);
}
