import { EditBuilder } from './edit-builder';
import type { JsonPath } from '../../base/json/json-value';
import type { Project } from '../project';
import { resolveAlias } from '../packs/aliases';
import type { ResolvedPack } from '../resolved-pack';

/**
 * Returns the current id of the entry that the file at `path` declares as `rawId`, which a base pack may have renamed.
 */
export function getCurrentEntryId(project: Project, pack: ResolvedPack, path: string, rawId: string): string {
  const file = project.index.get(path);
  const reference = file?.references.find(({ declares, name }) => declares && name === rawId);
  const packLayer = pack.stack.packLayers.find(({ root, loadsSharedFiles: opensRoot, pack: entry }) =>
    path.startsWith(`${root}games/`)
      ? path.startsWith(`${root}games/${entry?.directory}/`)
      : opensRoot && root === file?.root,
  );
  return reference && packLayer ? resolveAlias(packLayer.aliases, reference.kind, rawId) : rawId;
}

/**
 * An `EditBuilder` that also finds a mod's entry under an old id that its base pack has renamed, so that no duplicate
 * entry is added.
 */
export class ModEditBuilder extends EditBuilder {
  constructor(
    private readonly project: Project,
    private readonly pack: ResolvedPack,
  ) {
    super(project.files);
  }

  override findEntryPath(file: string, id: string): JsonPath | undefined {
    const path = super.findEntryPath(file, id);
    if (path || !this.pack.entry?.isMod) return path;
    const { aliases } = this.pack.game;
    const outdated = this.project.index
      .get(file)
      ?.references.find(
        ({ declares, kind, name }) =>
          declares &&
          resolveAlias(aliases, kind, name) === id &&
          getCurrentEntryId(this.project, this.pack, file, name) === id,
      );
    return outdated && super.findEntryPath(file, outdated.name);
  }
}
