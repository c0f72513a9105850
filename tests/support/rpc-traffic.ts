import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './cli';

/** Returns the name of every call and notification that a module of `shared/api/rpc` exports. */
export async function listDeclaredRpcNames(): Promise<string[]> {
  const directory = join(ROOT, 'shared/api/rpc');
  const files = readdirSync(directory).filter((file) => !file.endsWith('.test.ts'));
  const modules = await Promise.all(files.map((file) => import(pathToFileURL(join(directory, file)).href)));
  return modules
    .flatMap(Object.values)
    .filter((value) => typeof value === 'object' && typeof value?.name === 'string')
    .map(({ name }) => name);
}

function hasPartialView(value: unknown): boolean {
  if (ArrayBuffer.isView(value)) return value.byteLength !== value.buffer.byteLength;
  if (typeof value !== 'object' || value === null) return false;
  return (value instanceof Map || value instanceof Set ? [...value] : Object.values(value)).some(hasPartialView);
}

/** Records the birpc messages that cross a window's port. */
export class RpcTraffic {
  /**
   * The names of the notifications that were sent, and of the calls that returned a result other than a failure or
   * `null`.
   */
  readonly completedNames = new Set<string>();
  private readonly nameById = new Map<string, string>();

  constructor(private readonly reportError: (message: string) => void) {}

  recordFromPage({ i: id, a: args }): void {
    this.nameById.set(id, args[0]);
  }

  recordFromServices(message): void {
    const { i: id, a: args, r: outcome } = message;
    const name = id ? this.nameById.get(id) : args[0];
    if (!id || (outcome && 'value' in outcome && outcome.value !== null)) this.completedNames.add(name);
    if (id && !outcome) this.reportError(`The response to "${name}" could not be posted.`);
    if (hasPartialView(message))
      this.reportError(`"${name}" sent a view on a larger buffer, which is copied entirely.`);
  }
}
