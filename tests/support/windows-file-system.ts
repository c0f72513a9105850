// Emulates Windows volumes on any system, for tests that replace `node:path` with `path.win32`.
// The built-in modules are loaded directly, since those tests mock their imports.
const nativeFs = process.getBuiltinModule('node:fs');
const nativePath = process.getBuiltinModule('node:path');
const { win32 } = nativePath;

/**
 * The roots of the emulated volumes. Any other path, such as that of the installed templates, resolves to the real file
 * system.
 */
export const VOLUME_ROOTS = ['Q:\\', 'R:\\', '\\\\server\\share\\'];

let backingDirectory = '';

/** Creates an empty backing directory for each emulated volume in `directory`. */
export function mountVolumes(directory: string): void {
  backingDirectory = directory;
  for (const index of VOLUME_ROOTS.keys()) nativeFs.mkdirSync(nativePath.join(directory, String(index)));
}

/**
 * Returns the real path that backs `windowsPath`. Names match case-insensitively, and `.` and `..` are resolved
 * lexically.
 */
export function toBackingPath(windowsPath: string): string {
  const absolutePath = win32.resolve(windowsPath);
  const { root } = win32.parse(absolutePath);
  const volumeIndex = VOLUME_ROOTS.findIndex((volumeRoot) => volumeRoot.toLowerCase() === root.toLowerCase());
  if (volumeIndex < 0) return absolutePath.replaceAll('\\', nativePath.sep);
  let backingPath = nativePath.join(backingDirectory, String(volumeIndex));
  for (const name of absolutePath.slice(root.length).split('\\')) {
    const isDirectory = nativeFs.existsSync(backingPath) && nativeFs.statSync(backingPath).isDirectory();
    const siblings = isDirectory ? nativeFs.readdirSync(backingPath) : [];
    const storedName = siblings.find((sibling) => sibling.toLowerCase() === name.toLowerCase());
    backingPath = nativePath.join(backingPath, storedName ?? name);
  }
  return backingPath;
}

function toWindowsPath(backingPath: string): string {
  if (!backingPath.startsWith(backingDirectory)) return win32.normalize(backingPath);
  const [volumeIndex, ...names] = nativePath.relative(backingDirectory, backingPath).split(nativePath.sep);
  return win32.join(VOLUME_ROOTS[Number(volumeIndex)], ...names);
}

/** Returns a copy of `node:fs` with the synchronous functions redirected to the emulated volumes. */
export function createWindowsFs() {
  const fs = { ...nativeFs };
  for (const name of Object.keys(fs).filter((key) => /^(?!fsync|close|read(v)?Sync|write(v)?Sync).*Sync$/.test(key))) {
    const pathCount = /^(rename|copyFile|cp|link)Sync$/.test(name) ? 2 : 1;
    fs[name] = (...args) =>
      nativeFs[name](
        ...args.map((value, index) => (index < pathCount && typeof value === 'string' ? toBackingPath(value) : value)),
      );
  }
  fs.mkdirSync = (path, options) => {
    // Windows refuses to create the root of a volume, even with `recursive`.
    if (win32.dirname(path) === path) throw Object.assign(new Error(`EPERM: mkdir '${path}'`), { code: 'EPERM', path });
    const firstCreated = nativeFs.mkdirSync(toBackingPath(path), options);
    return firstCreated && toWindowsPath(firstCreated);
  };
  fs.mkdtempSync = (prefix) => toWindowsPath(nativeFs.mkdtempSync(toBackingPath(prefix)));
  // Only the native function returns the case that is stored on disk.
  const resolveNatively = (path) => toWindowsPath(nativeFs.realpathSync(toBackingPath(path)));
  fs.realpathSync = Object.assign((path) => resolveNatively(path) && win32.resolve(path), { native: resolveNatively });
  return { ...fs, default: fs };
}

/**
 * Wraps chokidar's `watch` for the emulated volumes. As on Windows, `ignored` receives paths with forward slashes,
 * regardless of the separators in `root`.
 */
export const createWindowsWatch = (watch) => (root, options) =>
  watch(toBackingPath(root), {
    ...options,
    ignored: (file) => options.ignored(toWindowsPath(nativePath.normalize(file)).replaceAll('\\', '/')),
  });
