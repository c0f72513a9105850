import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { INSTALLED_PATHS } from './directories';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.ttf': 'font/ttf',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // Monaco sets styles inline.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "worker-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const SECURITY_HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/**
 * Matches paths whose segments contain only word characters, hyphens and dots, with no leading dot, which prevents path
 * traversal.
 */
const SERVABLE_PATH = /^(\/[\w-][\w.-]*)+$/;

export interface PageResponse {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer> | string;
}

export const createErrorResponse = (status: number, reason: string): PageResponse => ({
  status,
  headers: { ...SECURITY_HEADERS, 'Content-Type': 'text/plain; charset=utf-8' },
  body: reason,
});

/** Returns the response for `pathname` in the built page. Electron and the browser host both use it. */
export async function servePageFile(pathname: string, root = INSTALLED_PATHS.page): Promise<PageResponse> {
  const path = pathname === '/' ? '/index.html' : pathname;
  const type = CONTENT_TYPES[extname(path)];
  const body = type && SERVABLE_PATH.test(path) && (await readFile(join(root, path)).catch(() => undefined));
  if (!body) return createErrorResponse(404, 'Not found.');
  return { status: 200, headers: { ...SECURITY_HEADERS, 'Content-Type': type }, body };
}
