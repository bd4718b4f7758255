import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const INLINE_SCRIPT = /<script(?![^>]*\ssrc=)[^>]*>([^]*?)<\/script>/g;
const CHARSET = /<meta charset=[^>]*>/i;

/** The Content-Security-Policy of a page. It names no origin but the page's own. */
export function policyFor(html: string, isDevelopment: boolean): string {
  const hashes = [...html.matchAll(INLINE_SCRIPT)].map(
    ([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  return [
    "default-src 'self'",
    ["script-src 'self'", ...hashes].join(' '),
    // Svelte sets style attributes, and the development server adds style elements.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    // The development server's client watches for a restart from a worker made of a blob.
    `worker-src 'self'${isDevelopment ? ' blob:' : ''}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join('; ');
}

/** A meta element, so that the policy holds on any static host. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'gemmatch:policy',
    transformIndexHtml: {
      order: 'post',
      handler(html, { server }) {
        if (!CHARSET.test(html)) throw new Error('index.html needs a <meta charset>.');
        const policy = policyFor(html, server !== undefined);
        // It binds only what follows it, and only the character set must come earlier.
        const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
        return html.replace(CHARSET, (charset) => `${charset}\n    ${meta}`);
      },
    },
  };
}
