import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import type { FileText, HistoryEntry } from '@shared/api/rpc/project-calls';
import { ignoreMissingFile } from '../error-handling';
import { readStoredJson, writeStoredJson } from '../stored-json';

export const HISTORY_LIMITS = { saves: 100, bytes: 64 * 1024 * 1024 };

/** Stores the file contents that a project's saves replaced. An entry's id is the timestamp of its save. */
export class LocalHistory {
  constructor(private readonly directory: string) {}

  record(replaced: FileText[]): void {
    const previousIds = this.listIds();
    const id = Math.max(Date.now(), (previousIds[0] ?? 0) + 1);
    writeStoredJson(this.getEntryFile(id), replaced);
    let bytes = statSync(this.getEntryFile(id)).size;
    for (const [age, previousId] of previousIds.entries()) {
      bytes += statSync(this.getEntryFile(previousId)).size;
      if (age + 1 >= HISTORY_LIMITS.saves || bytes > HISTORY_LIMITS.bytes) rmSync(this.getEntryFile(previousId));
    }
  }

  list(): HistoryEntry[] {
    return this.listIds().map((id) => ({
      id: String(id),
      savedAt: id,
      paths: this.readEntry(id).map(({ path }) => path),
    }));
  }

  /** Returns the previous content of every file that the save `id` or a later one changed. */
  readTextsBefore(id: string): FileText[] {
    const idsSinceSave = this.listIds().filter((other) => other >= Number(id));
    if (!idsSinceSave.includes(Number(id))) throw new UserError('no-history', 'That save is no longer in the history.');
    const replacedFiles = idsSinceSave.flatMap((other) => this.readEntry(other));
    return [...new Map(replacedFiles.map((file) => [file.path, file])).values()];
  }

  /** Returns the entry ids, newest first. */
  private listIds(): number[] {
    return (ignoreMissingFile(() => readdirSync(this.directory)) ?? [])
      .filter((name) => /^\d+\.json$/.test(name))
      .map((name) => parseInt(name))
      .sort((a, b) => b - a);
  }

  private getEntryFile(id: number): string {
    return join(this.directory, `${id}.json`);
  }

  private readEntry(id: number): FileText[] {
    return readStoredJson<FileText[]>(this.getEntryFile(id)) ?? [];
  }
}
