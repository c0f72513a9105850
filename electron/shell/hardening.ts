import { app, protocol, session } from 'electron';
import { servePageFile, createErrorResponse } from '../services/page-files';

const DESKTOP_SCHEME = 'hexloom';
const PAGE_HOST = 'studio';
export const PAGE_URL = `${DESKTOP_SCHEME}://${PAGE_HOST}/`;

/** Needed by Copy and Paste in Monaco's context menu, and by copy buttons. All other permissions are denied. */
const GRANTED_PERMISSIONS = new Set(['clipboard-sanitized-write', 'clipboard-read']);

/**
 * Returns whether `url` starts with `PAGE_URL`. `URL.origin` cannot be compared, because it is "null" for a custom
 * scheme.
 */
export const isPageUrl = (url: string | undefined): boolean => url?.startsWith(PAGE_URL) ?? false;

export function configureAppSecurity(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: DESKTOP_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event) => {
      if (event.url !== PAGE_URL) event.preventDefault();
    });
    contents.on('preload-error', (_event, path, error) => console.error(`${path} failed: ${error.message}`));
  });
}

export function servePage(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, permission, callback) =>
    callback(GRANTED_PERMISSIONS.has(permission)),
  );
  defaultSession.setPermissionCheckHandler((_contents, permission) => GRANTED_PERMISSIONS.has(permission));
  defaultSession.protocol.handle(DESKTOP_SCHEME, async ({ url }) => {
    const { body, ...init } = isPageUrl(url)
      ? await servePageFile(new URL(url).pathname)
      : createErrorResponse(404, 'Not found.');
    return new Response(body, init);
  });
}
