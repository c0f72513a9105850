import { getErrorMessage, isErrorDiagnostic, UserError } from '@shared/base/diagnostics/diagnostic';
import type { ExportFormatDefinition } from '@shared/authoring/exports/export-format';
import { acceptsOption, type ExportFormat, getExportFormat } from '@shared/authoring/exports/export-formats';
import { recordAliases, type ReleaseChange } from '@shared/authoring/releases/release-changes';
import { getDiagnostics } from '@shared/authoring/checks/project-checks';
import {
  cancelExport,
  type ExportPreview,
  type ExportProgress,
  exportProgress,
  type ExportReport,
  previewExport,
  runExport,
} from '@shared/api/rpc/export-calls';
import { promptForPath } from '../../components/path-dialog/prompt-for-path';
import { promptChoice } from '../../ui/widgets';
import type { PersistedValue } from '../../workspace/preferences.svelte';
import type { Workspace } from '../../workspace/workspace.svelte';
import { WorldState } from '../../components/world/world-state.svelte';

/** The settings of the export dialog, and the progress and result of the export. */
export class ExportState {
  format: ExportFormat = $state('bundle');
  progress: ExportProgress | undefined = $state.raw();
  report: ExportReport | undefined = $state.raw();
  failure: string | undefined = $state();
  /** The path of the previous release's bundle, or '' if there is none. */
  readonly previous: PersistedValue<string>;
  readonly world: WorldState;
  private outputPathByFormat: Partial<Record<ExportFormat, string>> = $state({});

  readonly errorCount = $derived.by(() => getDiagnostics(this.workspace.project).filter(isErrorDiagnostic).length);

  constructor(readonly workspace: Workspace) {
    this.previous = workspace.getPersistedValue('export.previous', '');
    this.world = workspace.use(WorldState);
    $effect(() => workspace.host.on(exportProgress, (progress) => (this.progress &&= progress)));
  }

  get definition(): ExportFormatDefinition {
    return getExportFormat(this.format);
  }

  get out(): string {
    return this.outputPathByFormat[this.format] ?? this.getDefaultOutputPath();
  }

  set out(path: string) {
    this.outputPathByFormat[this.format] = path;
  }

  requestPreview(): Promise<ExportPreview> | undefined {
    if (this.definition.kind !== 'zip' || this.errorCount > 0) return undefined;
    // Registers a reactive dependency, so that an edit, such as recording an alias, requests a new preview.
    void this.workspace.files;
    return this.workspace.host.call(previewExport, this.getExportSource());
  }

  async browseOutputPath(): Promise<void> {
    const { extensions } = this.definition;
    this.out =
      (await promptForPath({ kind: 'save', title: 'Export to', defaultPath: this.out, extensions })) ?? this.out;
  }

  async browsePreviousRelease(): Promise<void> {
    const path = await promptForPath({ kind: 'file', title: 'The previous release', extensions: ['zip'] });
    if (path) this.previous.value = path;
  }

  recordAlias(change: Pick<ReleaseChange, 'kind' | 'id' | 'newId'>): void {
    const { workspace } = this;
    workspace.apply(recordAliases(workspace.project, workspace.pack, [change]));
    this.reset();
  }

  async run(replace = false): Promise<void> {
    const { workspace, world } = this;
    this.reset();
    if (workspace.unsaved.length > 0 && !(await workspace.save())) return;
    this.progress = { label: 'Starting', done: 0, total: 1 };
    try {
      const request = {
        ...this.getExportSource(),
        out: this.out.trim(),
        replace,
        world: { ...world.spec, turns: world.turn },
      };
      this.report = (await workspace.host.call(runExport, request)) ?? undefined;
    } catch (error) {
      this.progress = undefined;
      if (!(error instanceof UserError)) throw error;
      if (error.code !== 'file-exists')
        this.failure = [getErrorMessage(error), ...error.diagnostics.map(({ message }) => message)].join(' ');
      else if (
        await promptChoice({ title: 'Replace existing files?', description: error.message, choices: ['Replace'] })
      )
        await this.run(true);
    } finally {
      this.progress = undefined;
    }
  }

  async cancel(): Promise<void> {
    if (this.progress) await this.workspace.host.call(cancelExport, {});
  }

  reset(): void {
    this.report = this.failure = undefined;
  }

  private getExportSource(): { format: ExportFormat; pack?: string; environment?: string; previous?: string } {
    const { format, workspace } = this;
    const previous = (acceptsOption(format, 'previous') && this.previous.value.trim()) || undefined;
    return { format, pack: workspace.packId, environment: workspace.environmentId, previous };
  }

  private getDefaultOutputPath(): string {
    const { path, readOnly, pack, environmentId } = this.workspace;
    const separator = path.startsWith('/') ? '/' : '\\';
    const directory = readOnly ? path.slice(0, path.lastIndexOf(separator)) : path;
    const namesByScope = {
      pack: `${pack.game.id}-${pack.game.version}`,
      environment: environmentId,
      world: `${environmentId}-${this.world.seed}`,
    };
    return [directory, 'exports', `${namesByScope[this.definition.scope]}.${this.definition.extensions[0]}`].join(
      separator,
    );
  }
}
