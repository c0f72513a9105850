import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { registerHooks } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format } from 'node:util';
import { test as base, expect, type Page } from '@playwright/test';
import type { Call } from '../../shared/api/rpc/contract';
import { unwrapCallResult } from '../../shared/api/rpc/transport';
import { watchPageErrors } from './browser';
import { ROOT } from './cli';
import { attachPage } from './desktop-page';
import { createFakeElectron, flattenMenu } from './fake-electron';
import { RpcTraffic } from './rpc-traffic';
import { StudioProcess, type StudioSetup } from './studio-process';

let launchCount = 0;

/**
 * Imports a new instance of the built shell entry module, with `electron` resolved to the given fake and `args` as its
 * command line.
 */
async function importShell(electron: object, args: string[]): Promise<void> {
  const query = `?launch=${++launchCount}`;
  const source = `export const { ${Object.keys(electron)} } = globalThis.fakeElectron; // ${launchCount}`;
  const url = `data:text/javascript,${encodeURIComponent(source)}`;
  const hooks = registerHooks({
    resolve: (specifier, context, next) =>
      specifier === 'electron' ? { url, shortCircuit: true } : next(specifier, context),
  });
  const { argv } = process;
  Object.assign(globalThis, { fakeElectron: electron });
  process.argv = ['electron', ROOT, ...args];
  try {
    await import(pathToFileURL(join(ROOT, 'out/main/index.js')).href + query);
  } finally {
    process.argv = argv;
    hooks.deregister();
  }
}

/** The built shell under a fake Electron in this process, with the built preload and page in Chromium. */
export class DesktopApp {
  /** Provides the project and the data directory. Its browser host is never started. */
  readonly files = new StudioProcess();
  readonly electron = createFakeElectron();
  readonly state = this.electron.state;
  private server: Server | undefined;
  private callCount = 0;

  constructor(
    private readonly page: Page,
    readonly traffic: RpcTraffic,
  ) {}

  get window() {
    return this.state.windows[0];
  }

  /** Launches the app on the start page, or with `args` as its command line. */
  async launch(setup: StudioSetup, ...args: string[]): Promise<void> {
    this.files.prepare(setup);
    process.env.HEXLOOM_DATA = join(this.files.directory, 'data');
    process.env.HEXLOOM_PROJECTS = join(this.files.directory, 'projects');
    await importShell(this.electron.electron, args);
    await this.electron.emitReady();
    await attachPage(this.page, this.window, this.traffic);
    await this.page.goto(await this.serveScheme(this.window.url));
  }

  /** Clicks the native menu's item for a command, once the page has enabled it. */
  async clickMenuItem(commandId: string): Promise<void> {
    const findItem = () => flattenMenu(this.state.menu).find(({ id }) => id === commandId);
    await expect.poll(() => findItem()?.enabled, `${commandId} is enabled`).toBe(true);
    findItem().click();
  }

  /** Waits for a native message box, presses `button`, and returns its message. */
  async clickMessageBoxButton(button: string): Promise<string> {
    await expect.poll(() => this.state.questions.length).toBe(1);
    const { message, answer } = this.state.questions.pop();
    answer(button);
    return message;
  }

  /** Waits until a call has returned a result, or a notification has been sent. */
  async waitForMessage({ name }: { name: string }): Promise<void> {
    await expect.poll(() => [...this.traffic.completedNames]).toContain(name);
  }

  /**
   * Sends an RPC call with `args` on the page's port and returns its result. Used for calls that no UI control of the
   * desktop app triggers reliably.
   */
  async call<Args, Result>({ name }: Call<Args, Result>, args: Args): Promise<Result> {
    const request = { t: 'q', m: 'call', a: [name, args], i: `test-${++this.callCount}` };
    const outcome = await this.page.evaluate(
      (request) =>
        new Promise((resolve) => {
          window.servicesPort.addEventListener('message', ({ data }) => data.i === request.i && resolve(data.r));
          window.servicesPort.postMessage(request);
        }),
      request,
    );
    return unwrapCallResult(outcome) as Result;
  }

  async dispose(): Promise<void> {
    for (const window of [...this.state.windows]) window.emit('closed');
    this.server?.close().closeAllConnections();
    await this.files.dispose();
  }

  /**
   * Serves the shell's protocol handler on a loopback port and returns its URL, because Chromium cannot register a
   * scheme.
   */
  private async serveScheme(pageUrl: string): Promise<string> {
    this.server = createServer(async (request, response) => {
      const result = await this.state.serve({ url: new URL(request.url, pageUrl).href });
      response.writeHead(result.status, Object.fromEntries(result.headers)).end(await result.bytes());
    });
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${this.server.address().port}/`;
  }
}

/** A test that uses `desktop` fails on any error that the page or the main process throws or logs. */
export const test = base.extend<{ desktop: DesktopApp }>({
  desktop: async ({ page }, use) => {
    const errors: string[] = [];
    const reportError = (message: string) => void errors.push(message);
    const [environment, logError] = [{ ...process.env }, console.error];
    console.error = (...args) => reportError(`Main process: ${format(...args)}`);
    await watchPageErrors(page, reportError);
    const desktop = new DesktopApp(page, new RpcTraffic(reportError));
    await use(desktop);
    await page.goto('about:blank');
    await desktop.dispose();
    console.error = logError;
    for (const name of ['HEXLOOM_DATA', 'HEXLOOM_PROJECTS']) {
      if (name in environment) process.env[name] = environment[name];
      else delete process.env[name];
    }
    expect(errors).toEqual([]);
  },
});

export { expect };
