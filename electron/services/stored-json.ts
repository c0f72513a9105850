import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createDirectory, replaceFile } from './safe-files';

/**
 * Returns the parsed JSON in `file`, or `undefined` if the file is missing, unreadable or corrupt, so that a bad record
 * cannot prevent startup.
 */
export function readStoredJson<Value>(file: string): Value | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as Value;
  } catch {
    return undefined;
  }
}

export function writeStoredJson(file: string, value: unknown): void {
  createDirectory(dirname(file), 0o700);
  replaceFile(file, JSON.stringify(value));
}
