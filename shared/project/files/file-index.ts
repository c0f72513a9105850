import { getFileStartLocation, type Diagnostic } from '../../base/diagnostics/diagnostic';
import { ContentFile } from './content-file';
import type { FileKindId } from '../../content/file-kinds/file-kinds';
import { compareCodeUnits, isScriptPath, classifyPath } from '../../content/file-kinds/project-paths';

/** File texts by path relative to the project directory, with `/` as the separator. */
export type ProjectFiles = ReadonlyMap<string, string>;

export interface ProjectSource {
  files: ProjectFiles;
  /** Diagnostics for the files that the host could not decode as text. */
  unreadable?: Diagnostic[];
  /** Ids of mounted mods to load after those of `load_order`. */
  mods?: string[];
}

/**
 * Parses each file of a project once. Files are sorted by path, so that results are independent of the order on disk.
 */
export class FileIndex {
  /** Each file's content. For a file that no longer parses, this is its last parsable content. */
  readonly all: ContentFile[] = [];
  readonly scripts: { path: string; text: string }[] = [];
  /** The single-file diagnostics of the current texts. */
  readonly diagnostics: Diagnostic[];
  /** The paths of the files that are represented by their last parsable content. */
  readonly stalePaths = new Set<string>();
  /**
   * The kinds that have a file whose errors dropped some names, so that references to those names cannot be checked.
   */
  readonly incompleteKinds = new Set<FileKindId>();
  private readonly currentFiles = new Map<string, ContentFile>();
  private readonly usableFiles = new Map<string, ContentFile>();
  private readonly byKind = new Map<FileKindId, ContentFile[]>();

  constructor({ files, unreadable = [] }: ProjectSource, previous?: FileIndex) {
    this.diagnostics = [...unreadable];
    for (const { file } of unreadable) this.markIncomplete(file);
    for (const [path, text] of [...files].sort(([a], [b]) => compareCodeUnits(a, b))) {
      if (isScriptPath(path)) this.scripts.push({ path, text });
      else this.addFile(path, text, previous);
    }
  }

  get(path: string): ContentFile | undefined {
    return this.usableFiles.get(path);
  }

  listByKind(kind: FileKindId): ContentFile[] {
    return this.byKind.get(kind) ?? [];
  }

  private addFile(path: string, text: string, previous?: FileIndex): void {
    const previousFile = previous?.currentFiles.get(path);
    const classification = previousFile ?? classifyPath(path);
    if (!classification) return;
    const file = previousFile?.document.text === text ? previousFile : new ContentFile(path, text, classification);
    this.currentFiles.set(path, file);
    this.diagnostics.push(...file.diagnostics.slice(0, MAX_DIAGNOSTICS_PER_FILE));
    if (file.diagnostics.length > MAX_DIAGNOSTICS_PER_FILE) this.diagnostics.push(createOverflowDiagnostic(file));

    const lastReadable = file.document.parseError && previous?.usableFiles.get(path);
    const usableFile = lastReadable?.value ? lastReadable : file;
    if (usableFile !== file) this.stalePaths.add(path);
    if (usableFile.hasDroppedNames) this.markIncomplete(path);
    this.usableFiles.set(path, usableFile);
    this.all.push(usableFile);
    const filesOfKind = this.listByKind(usableFile.kind);
    filesOfKind.push(usableFile);
    this.byKind.set(usableFile.kind, filesOfKind);
  }

  private markIncomplete(path: string): void {
    const classification = classifyPath(path);
    if (classification) this.incompleteKinds.add(classification.kind);
  }
}

const MAX_DIAGNOSTICS_PER_FILE = 200;

const createOverflowDiagnostic = ({ path, diagnostics }: ContentFile): Diagnostic => ({
  severity: diagnostics.slice(MAX_DIAGNOSTICS_PER_FILE).some(({ severity }) => severity === 'error')
    ? 'error'
    : 'warning',
  code: 'more-problems',
  message: `${diagnostics.length - MAX_DIAGNOSTICS_PER_FILE} more problems in this file are not listed. Fix the others to see them.`,
  ...getFileStartLocation(path),
});
