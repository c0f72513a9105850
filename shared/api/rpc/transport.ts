import { createBirpc } from 'birpc';
import { type Diagnostic, getErrorMessage, UserError } from '../../base/diagnostics/diagnostic';
import type { Host } from './contract';
import { copyViews } from './copy-views';

/** A bidirectional, ordered transport for structured values. */
export interface Channel {
  post(message: unknown): void;
  listen(listener: (message: unknown) => void): void;
}

/**
 * The result of a call. Errors are serialized as data, because neither Electron's ports nor the socket preserve an
 * error's properties.
 */
export type CallResult =
  { value: unknown } | { failure: { message: string; code?: string; diagnostics?: Diagnostic[] } };

/** Returns the value of `result`, or throws its failure. */
export function unwrapCallResult(result: CallResult): unknown {
  if ('value' in result) return result.value;
  const { code, message, diagnostics } = result.failure;
  throw code ? new UserError(code, message, diagnostics) : new Error(message);
}

export interface ServiceEndpoint {
  call(name: string, args: unknown): Promise<CallResult>;
}

interface PageEndpoint {
  notify(name: string, payload: unknown): void;
}

/** Calls have no timeout, because the duration of simulations and exports is unbounded. */
const NO_TIMEOUT = -1;

const toBirpcOptions = (channel: Channel): { post: Channel['post']; on: Channel['listen']; timeout: number } => ({
  post: (message) => channel.post(message),
  on: (listener) => channel.listen(listener),
  timeout: NO_TIMEOUT,
});

/**
 * Dispatches the page's calls on `channel` to `services`, and returns the function that sends notifications to the
 * page.
 */
export function serveChannel(channel: Channel, services: ServiceEndpoint): PageEndpoint['notify'] {
  const page = createBirpc<PageEndpoint, ServiceEndpoint>(services, {
    ...toBirpcOptions(channel),
    eventNames: ['notify'],
    post(message) {
      try {
        channel.post(copyViews(message));
      } catch (error) {
        // birpc sends the thrown value as the response, and only a string survives every channel.
        throw getErrorMessage(error);
      }
    },
    // Unless the error counts as handled, birpc sends no response, and the call never settles.
    onGeneralError: () => true,
  });
  return (name, payload) => {
    page.notify(name, payload).catch((cause) => console.error(`The notification "${name}" could not be sent:`, cause));
  };
}

export interface ConnectedHost extends Host, PageEndpoint {}

export function connectChannel(channel: Channel): ConnectedHost {
  const listeners = new Set<{ name: string; listener: (payload: never) => void }>();
  const notify: PageEndpoint['notify'] = (name, payload) => {
    for (const entry of [...listeners]) if (entry.name === name) entry.listener(payload as never);
  };
  const services = createBirpc<ServiceEndpoint, PageEndpoint>({ notify }, toBirpcOptions(channel));
  return {
    notify,
    async call({ name }, args) {
      const result = await services.call(name, args).catch((cause: unknown) => {
        throw new Error(`The call "${name}" failed in transport: ${getErrorMessage(cause)}`, { cause });
      });
      return unwrapCallResult(result) as never;
    },
    on({ name }, listener) {
      const entry = { name, listener };
      listeners.add(entry);
      return () => void listeners.delete(entry);
    },
  };
}
