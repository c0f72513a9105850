import type { Bundle } from '../../authoring/bundles/read-bundle';
import type { ResolvedPack } from '../../project/resolved-pack';
import { isAssetPath } from '../../content/file-kinds/assets';
import type { ProjectFiles } from '../../project/files/file-index';
import { compareCodeUnits, getMountRoot, stripMountRoot } from '../../content/file-kinds/project-paths';

/** The files of a game and its mods, by their paths without `games/<pack>/`. A later pack's file replaces an earlier one's. */
export class PackFileTable {
  private readonly contentByPath = new Map<string, string | Uint8Array>();

  /** `files` are those of the project that `bundles` were loaded into, and that `pack` belongs to. */
  constructor(files: ProjectFiles, pack: ResolvedPack, bundles: Bundle[]) {
    const assets = new Map(bundles.flatMap((bundle) => [...bundle.assets]));
    const filesByRoot = Map.groupBy(files, ([path]) => getMountRoot(path));
    for (const { root } of pack.stack.packLayers) {
      for (const [path, value] of filesByRoot.get(root) ?? [])
        this.contentByPath.set(
          stripMountRoot(path).replace(/^games\/[^/]+\//, ''),
          isAssetPath(path) ? assets.get(value)! : value,
        );
    }
  }

  /** Returns a copy of the bytes of the file at `path`, or undefined if there is none. */
  read(path: string): Uint8Array | undefined {
    const content = this.contentByPath.get(path.normalize());
    return typeof content === 'string' ? new TextEncoder().encode(content) : content?.slice();
  }

  /** Returns the sorted paths of the files at any depth under `directory`, or of all files if it is empty. */
  list(directory: string): string[] {
    const prefix = directory.normalize().replace(/[^/]$/, '$&/');
    return [...this.contentByPath.keys()].filter((path) => path.startsWith(prefix)).sort(compareCodeUnits);
  }
}
