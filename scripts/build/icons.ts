import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Plugin } from 'vite';

/** The one drawing. Its stones lie inside the middle 80%, which is all that a mask must keep. */
export const ICON_SOURCE = 'icon.svg';

export interface Icon {
  readonly file: string;
  readonly size: number;
  /** Android and iOS cut their own shape, so those icons have square corners. */
  readonly purpose: 'any' | 'maskable' | 'apple';
}

export const ICONS: readonly Icon[] = [
  { file: 'icons/icon-192.png', size: 192, purpose: 'any' },
  { file: 'icons/icon-512.png', size: 512, purpose: 'any' },
  { file: 'icons/maskable-512.png', size: 512, purpose: 'maskable' },
  { file: 'icons/apple-touch-icon.png', size: 180, purpose: 'apple' },
];

let ready: Promise<void> | undefined;

export async function drawIcon(svg: string, { size, purpose }: Icon): Promise<Uint8Array> {
  const wasm = createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm');
  await (ready ??= initWasm(readFileSync(wasm)));
  const drawing = purpose === 'any' ? svg : svg.replace(/ rx="\d+"/, '');
  return new Resvg(drawing, { fitTo: { mode: 'width', value: size } }).render().asPng();
}

export function installIcons(): Plugin {
  let publicDir = '';
  return {
    name: 'gemmatch:icons',
    configResolved: (config) => void (publicDir = config.publicDir),
    async generateBundle() {
      const svg = readFileSync(join(publicDir, ICON_SOURCE), 'utf8');
      for (const icon of ICONS) {
        this.emitFile({ type: 'asset', fileName: icon.file, source: await drawIcon(svg, icon) });
      }
    },
    transformIndexHtml: () =>
      [
        { rel: 'icon', type: 'image/svg+xml', href: `./${ICON_SOURCE}` },
        ...ICONS.filter(({ purpose }) => purpose === 'apple').map(({ file }) => ({
          rel: 'apple-touch-icon',
          href: `./${file}`,
        })),
      ].map((attrs) => ({ tag: 'link', attrs, injectTo: 'head' })),
  };
}
