import { resolve } from 'node:path';
import type { Command } from 'commander';
import { INSTALLED_PATHS } from '../../services/directories';
import { getProjectRoot, readProject } from '../../services/project/read-project';
import { hasDisplay, launchElectron } from '../launch-electron';
import { createIntegerParser } from '../option-parsers';
import { printResult } from '../terminal';

interface Options {
  browser?: boolean;
  open: boolean;
  port?: number;
  json?: boolean;
}

async function serveToBrowser(project: string | null, options: Options, reason: string | undefined): Promise<void> {
  const { startBrowserHost } = await import('../../browser-host/browser-host');
  const host = await startBrowserHost({ project, port: options.port });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(signal, () => void host.close().then(() => process.exit()));
  printResult(options, { front: 'browser', url: host.url, reason }, ({ url }) => [
    reason ? `${reason}, so Hexloom runs in your browser: ${url}` : `Hexloom is at ${url}`,
  ]);
  if (!options.open || !hasDisplay(process.env)) return;
  const { default: open } = await import('open');
  // The URL has been printed, so a failure to start a browser is ignored.
  await open(host.url).catch(() => undefined);
}

export default function defineStudioCommand(command: Command): void {
  command
    .description('open the studio')
    .argument('[project]', 'a project folder or a bundle')
    .option('--browser', 'serve the studio to a browser instead of opening a window')
    .option('--no-open', 'print the address without opening a browser')
    .option(
      '--port <number>',
      'the port on 127.0.0.1 (default: the last one, or any that is free)',
      createIntegerParser(0, 65_535),
    )
    .action(async (path: string | undefined, options: Options) => {
      const project = path === undefined ? null : getProjectRoot(resolve(path));
      if (project) readProject(project);
      if (options.browser) return serveToBrowser(project, options, undefined);
      const timeouts = { downloadTimeoutMs: 60_000, startTimeoutMs: 30_000 };
      const failureReason = await launchElectron({
        root: INSTALLED_PATHS.root,
        project,
        env: process.env,
        ...timeouts,
      });
      if (failureReason) return serveToBrowser(project, options, failureReason);
      printResult(options, { front: 'electron' }, () => ['Hexloom is open.']);
    });
}
