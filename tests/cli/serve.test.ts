import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { filesOf } from '../../src/cli/serve';

/** More than a connection buffers, so that a download nobody reads cannot finish. */
const SIZE = 32 * 2 ** 20;
const REQUEST = 'GET /big.bin HTTP/1.1\r\nHost: localhost\r\n\r\n';

/** Serves one big file, and lists the streams that are opened on it. */
async function serveBigFile() {
  const folder = mkdtempSync(join(tmpdir(), 'gemmatch-'));
  writeFileSync(join(folder, 'big.bin'), Buffer.alloc(SIZE));
  const files = [];
  const server = createServer((_, response) => response.on('pipe', (file) => files.push(file)));
  await once(server.on('request', filesOf(folder)).listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  const { port } = server.address();
  return { files, port, url: `http://127.0.0.1:${port}/big.bin` };
}

const expectClosed = (files, count) =>
  expect.poll(() => files.filter(({ closed }) => closed).length, { timeout: 10_000 }).toBe(count);

describe('a download', () => {
  it('closes its file when it is cancelled, and the next arrives whole', async () => {
    const { files, url } = await serveBigFile();
    for (let count = 0; count < 20; count++) await (await fetch(url)).body.cancel();
    await expectClosed(files, 20);

    expect((await (await fetch(url)).arrayBuffer()).byteLength).toBe(SIZE);
    await expectClosed(files, 21);
  });

  it('closes its file when it is cancelled while waiting behind another', async () => {
    const { files, port } = await serveBigFile();
    const socket = connect(port, '127.0.0.1');
    socket.write(REQUEST.repeat(2));
    await once(socket, 'readable');
    socket.destroy();
    await expectClosed(files, 2);
  });

  it('is cut off if its file cannot be read, and the server goes on', async () => {
    const { files, url } = await serveBigFile();
    const response = await fetch(url);
    files[0].destroy(new Error('The disk failed.'));

    await expect(response.arrayBuffer()).rejects.toThrow('terminated');
    expect((await fetch(url, { method: 'HEAD' })).status).toBe(200);
  });
});
