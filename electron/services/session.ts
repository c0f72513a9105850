import type { Static } from 'typebox';
import { Errors } from 'typebox/schema';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import type { Project } from '@shared/project/project';
import type { CommandState, PathDialogOptions } from '@shared/api/rpc/app-calls';
import type { Call, RpcNotification } from '@shared/api/rpc/contract';
import { type Channel, serveChannel } from '@shared/api/rpc/transport';
import { captureOutcome } from './error-handling';
import type { WorkingCopy } from './project/working-copy';

/** The operations that only the Electron shell provides. */
export interface Desktop {
  choosePath(options: Static<typeof PathDialogOptions>): Promise<string | null>;
  reveal(path: string): void;
  showCommandStates(states: CommandState[]): void;
  reportTyping(isTyping: boolean): void;
}

/** The window that a session serves. */
export interface Frontend {
  /** The project that the page should open when it loads. The session keeps it up to date. */
  project: string | null;
  desktop?: Desktop;
  /** Called when the project is opened, closed, edited or saved. */
  changed?(): void;
}

/** The default export of each `*.service.ts`. It runs once per window, and registers its handlers with the session. */
export type Service = (session: Session) => void;

const services = import.meta.glob<Service>('./**/*.service.ts', { eager: true, import: 'default' });

/** The state and RPC handlers of one window. */
export class Session {
  /** The open project, if there is one. */
  workingCopy: WorkingCopy | undefined;
  private readonly handlers = new Map<string, (args: unknown) => unknown>();
  private readonly cleanups: (() => unknown)[] = [];
  private readonly send: (name: string, payload: unknown) => void;

  constructor(
    channel: Channel,
    readonly frontend: Frontend,
  ) {
    this.send = serveChannel(channel, { call: (name, args) => captureOutcome(() => this.dispatchCall(name, args)) });
    for (const service of Object.values(services)) service(this);
  }

  requireWorkingCopy(): WorkingCopy {
    if (!this.workingCopy) throw new UserError('no-project', 'No project is open.');
    return this.workingCopy;
  }

  /** The open project, with its drafts applied. */
  get project(): Project {
    return this.requireWorkingCopy().project;
  }

  /** Registers `handler` for `call`. It receives only arguments that match the call's schema. */
  handle<Args, Result>(call: Call<Args, Result>, handler: (args: Args) => Result | Promise<Result>): void {
    this.handlers.set(call.name, (args) => {
      const [valid, [validationError]] = Errors(call.args, args);
      if (valid) return handler(args as Args);
      throw new UserError(
        'bad-call',
        `${call.name}: ${validationError.instancePath || 'the argument'} ${validationError.message}.`,
      );
    });
  }

  notify<Payload>(notification: RpcNotification<Payload>, payload: Payload): void {
    this.send(notification.name, payload);
  }

  onClose(cleanup: () => unknown): void {
    this.cleanups.push(cleanup);
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.cleanups.splice(0).map(async (cleanup) => cleanup()));
  }

  private dispatchCall(name: string, args: unknown): unknown {
    const handler = this.handlers.get(name);
    if (!handler) throw new UserError('bad-call', `No RPC handler is registered for "${name}".`);
    return handler(args);
  }
}
