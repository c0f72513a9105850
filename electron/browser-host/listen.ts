import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import { getErrorCode, ignoreDiskErrors } from '../services/error-handling';
import { getDataDirectory } from '../services/directories';
import { readStoredJson, writeStoredJson } from '../services/stored-json';

export const LOOPBACK = '127.0.0.1';
const ANY_FREE_PORT = 0;
const MAX_STORED_PORTS = 8;

async function listenOnPort(server: Server, port: number): Promise<number> {
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    const cause = getErrorCode(error) === 'EADDRINUSE' ? 'is in use' : 'is not yours to open';
    throw new UserError('port', `Port ${port} ${cause}. Choose another, or leave out --port.`);
  });
  return (server.address() as AddressInfo).port;
}

/**
 * Listens on `requestedPort` and returns the bound port. If it is undefined, tries the ports of earlier launches and
 * then any free port, because browser storage is per port and may contain edits that a stopped host never received.
 */
export async function bindServerPort(server: Server, requestedPort: number | undefined): Promise<number> {
  if (requestedPort !== undefined) return listenOnPort(server, requestedPort);
  const file = join(getDataDirectory(), 'ports.json');
  const previousPorts = readStoredJson<number[]>(file) ?? [];
  for (const port of previousPorts) if (await listenOnPort(server, port).catch(() => false)) return port;
  const port = await listenOnPort(server, ANY_FREE_PORT);
  ignoreDiskErrors(() => writeStoredJson(file, [...previousPorts, port].slice(-MAX_STORED_PORTS)));
  return port;
}
