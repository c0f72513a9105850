import type { Host } from '@shared/api/rpc/contract';
import { DESKTOP_FLAG } from '@shared/api/rpc/desktop-port';
import { createMessagePortHost } from './port-host';
import { createWebSocketHost } from './socket-host';

export const isDesktop = DESKTOP_FLAG in globalThis;

/** The RPC client for the services, in Electron or the browser. Calls made before it connects are queued. */
export const host: Host = isDesktop ? createMessagePortHost() : createWebSocketHost();
