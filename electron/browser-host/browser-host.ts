import { randomBytes, timingSafeEqual } from 'node:crypto';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { WebSocketServer } from 'ws';
import { servePageFile, createErrorResponse, SECURITY_HEADERS } from '../services/page-files';
import { bindServerPort, LOOPBACK } from './listen';
import { Tabs } from './tabs';

/** Matches a loopback `Host` header with any port, because an SSH tunnel may expose the host on a different port. */
const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

export interface BrowserHostOptions {
  project: string | null;
  port?: number;
  /**
   * Replaces the built page, for development. The returned server does not listen: it receives only the requests and
   * upgrades that pass the token, `Host` and `Origin` checks, and whose paths therefore start with `basePath`.
   */
  createPageServer?(basePath: string): Promise<Server>;
}

export interface BrowserHost {
  url: string;
  close(): Promise<void>;
}

/**
 * Returns the request's path and query after `token`, or `undefined` if its host, origin or token is invalid. The token
 * is in the path, because a cookie would also be sent to every other server on this machine.
 */
function authorizeRequest(
  { url = '', headers: { host = '', origin } }: IncomingMessage,
  token: string,
): URL | undefined {
  if (!LOCAL_HOST.test(host) || (origin !== undefined && origin !== `http://${host}`)) return undefined;
  const [actual, expected] = [Buffer.from(url.slice(0, token.length + 2)), Buffer.from(`/${token}/`)];
  if (actual.length !== expected.length || !timingSafeEqual(actual, expected)) return undefined;
  return new URL(`http://${LOOPBACK}/${url.slice(expected.length)}`);
}

/** Serves the studio to a browser on this machine. */
export async function startBrowserHost(options: BrowserHostOptions): Promise<BrowserHost> {
  const token = randomBytes(24).toString('hex');
  const tabs = new Tabs(options.project);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 1024 ** 3 });
  const pageServer = await options.createPageServer?.(`/${token}/`);

  const server = createServer(async (request, response) => {
    const address = authorizeRequest(request, token);
    if (address && pageServer) {
      response.setHeaders(new Headers(SECURITY_HEADERS));
      pageServer.emit('request', request, response);
      return;
    }
    const { status, headers, body } = address
      ? await servePageFile(address.pathname)
      : createErrorResponse(403, 'Open the whole address that `hexloom studio` printed. It is new at each launch.');
    response.writeHead(status, headers).end(body);
  });
  server.on('upgrade', (request, stream, head) => {
    const address = authorizeRequest(request, token);
    if (address?.pathname === '/socket')
      sockets.handleUpgrade(request, stream, head, (socket) => tabs.acceptSocket(socket, address.searchParams));
    else if (address && pageServer) pageServer.emit('upgrade', request, stream, head);
    else stream.on('error', () => stream.destroy()).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  });

  const port = await bindServerPort(server, options.port);
  return {
    url: `http://${LOOPBACK}:${port}/${token}/`,
    async close() {
      await tabs.close();
      server.close();
      server.closeAllConnections();
    },
  };
}
