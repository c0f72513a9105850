import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, createTemporaryDirectory, writeFiles } from './cli';

export interface StudioSetup {
  /** `null` starts on the start page. The default is `sandbox`. */
  template?: string | null;
  /** Written into the project before it opens. */
  files?: Record<string, string>;
  /** Stored before the studio starts. */
  preferences?: Record<string, unknown>;
}

/** Runs the built browser host with its own temporary project and data directory. */
export class StudioProcess {
  readonly directory = createTemporaryDirectory();
  readonly project = join(this.directory, 'project');
  url = '';
  private readonly env = {
    ...process.env,
    HEXLOOM_DATA: join(this.directory, 'data'),
    HEXLOOM_PROJECTS: join(this.directory, 'projects'),
  };
  private child: ChildProcess | undefined;

  constructor(private readonly cli = CLI) {}

  async start(setup: StudioSetup = {}): Promise<string> {
    this.prepare(setup);
    return this.launch(setup.template === null ? null : this.project);
  }

  prepare({ template = 'sandbox', files = {}, preferences }: StudioSetup): void {
    if (template) execFileSync(process.execPath, [CLI, 'new', this.project, '--template', template], { env: this.env });
    writeFiles(this.project, files);
    if (preferences) this.write('../data/preferences.json', JSON.stringify(preferences));
  }

  /** Starts the host on the existing files, for example after `kill`. */
  async launch(project: string | null = this.project): Promise<string> {
    const args = [this.cli, 'studio', ...(project ? [project] : []), '--browser', '--no-open', '--json'];
    const child = spawn(process.execPath, args, { env: this.env, stdio: ['ignore', 'pipe', 'inherit'] });
    this.child = child;
    const [line] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit').then(() => ['{}'])]);
    this.url = JSON.parse(String(line)).url;
    if (!this.url) throw new Error(`The studio did not start: ${line}`);
    return this.url;
  }

  read(path: string): string {
    return readFileSync(join(this.project, path), 'utf8');
  }

  write(path: string, text: string): void {
    writeFiles(this.project, { [path]: text });
  }

  async kill(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.directory, { recursive: true, force: true });
  }
}
