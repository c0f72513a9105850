import { join } from 'node:path';
import { expect } from 'vitest';
import { WebSocket } from 'ws';
import { createProject } from '../../shared/api/rpc/project-calls';
import { ResumableChannel } from '../../shared/api/rpc/resumable-channel';
import { connectChannel } from '../../shared/api/rpc/transport';
import { showWorld } from '../../shared/api/rpc/world-calls';
import { runHexloomJson, runCli } from './cli';
import { createScratchDirectory } from './scratch';
import { StudioProcess } from './studio-process';

/**
 * Verifies that the installed `cli` can create, export and simulate a project, and serve the studio. The template has a
 * script, so the script sandbox's files are loaded too.
 */
export async function verifyInstallation(cli: string): Promise<void> {
  const project = join(createScratchDirectory(), 'project');
  function runJsonCommand(...args: string[]) {
    const { status, stdout, stderr } = runCli(cli, [...args, '--json']);
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  }
  runJsonCommand('new', project, '--template', 'extra-solar');
  runJsonCommand('export', project, '--out', `${project}.zip`);
  const world = ['--size', '256x128', '--turns', '2', '--threads', '2'];
  expect(runJsonCommand('simulate', `${project}.zip`, ...world).hash).toBe(
    runHexloomJson('simulate', project, ...world).hash,
  );

  const studio = new StudioProcess(cli);
  try {
    const url = await studio.launch(null);
    expect(await (await fetch(url)).text()).toContain('<script');
    const channel = new ResumableChannel();
    const host = connectChannel(channel);
    const socket = new WebSocket(`${url.replace('http', 'ws')}socket`).on('error', () => undefined);
    socket.on('open', () =>
      socket.on(
        'message',
        channel.attach((bytes) => socket.send(bytes)),
      ),
    );
    await host.call(createProject, { template: 'sandbox' });
    const response = await host.call(showWorld, { view: 'main', seed: 1, width: 32, height: 20, turn: 1, fields: [] });
    expect(response?.frame.biome).toHaveLength(640);
  } finally {
    await studio.dispose();
  }
}
