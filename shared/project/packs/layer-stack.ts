import { isObject, applyMergePatch, setOwnProperty, getValueAtPath, type JsonObject } from '../../base/json/json-value';
import { ContentFile } from '../files/content-file';
import type { FileIndex } from '../files/file-index';
import type { FileKindId } from '../../content/file-kinds/file-kinds';
import { isInPackDirectory, getMountRoot, stripMountRoot } from '../../content/file-kinds/project-paths';
import type { Layer, Source } from '../files/traced';
import { resolveAlias, type Aliases } from './aliases';
import type { PackEntry } from './pack-entry';

/**
 * One pack's layer in the load order. Files outside games/ load once, with the first pack of their project or bundle.
 */
export interface PackLayer {
  root: string;
  loadsSharedFiles: boolean;
  pack?: PackEntry;
  /** The renames recorded by earlier packs, which apply to this layer's files. */
  aliases: Aliases;
}

/** The files that a pack and its mods load, in increasing precedence. */
export class LayerStack {
  readonly packLayers: PackLayer[] = [];
  private readonly aliasedFiles = new Map<ContentFile, ContentFile>();

  constructor(
    private readonly index: FileIndex,
    readonly chain: PackEntry[],
  ) {
    let aliases: Aliases = {};
    for (const pack of chain) {
      this.packLayers.push({
        root: pack.root,
        loadsSharedFiles: !this.packLayers.some(({ root }) => root === pack.root),
        pack,
        aliases,
      });
      aliases = applyMergePatch(aliases, pack.game.value.aliases) as Aliases;
    }
    if (chain.length === 0) this.packLayers.push({ root: '', loadsSharedFiles: true, aliases });
  }

  /** Lists the files of `kind` outside games/ that `packLayer` loads and that match `predicate`. */
  listLayerSharedSources(
    packLayer: PackLayer,
    kind: FileKindId,
    layer: Layer,
    predicate: (file: ContentFile) => boolean = () => true,
  ): Source[] {
    if (!packLayer.loadsSharedFiles) return [];
    return this.index
      .listByKind(kind)
      .filter((file) => file.root === packLayer.root && !isInPackDirectory(file.path) && predicate(file))
      .map((file) => this.createSource(packLayer, file, layer));
  }

  /** Lists the files of `kind` in the pack directory of `packLayer`. */
  listLayerPackSources(packLayer: PackLayer, kind: FileKindId): Source[] {
    const directory = packLayer.pack?.file.replace(/game\.json$/, '');
    const files = directory ? this.index.listByKind(kind).filter(({ path }) => path.startsWith(directory)) : [];
    return files.map((file) => this.createSource(packLayer, file, 'pack'));
  }

  listSharedSources(kind: FileKindId, layer: Layer, predicate?: (file: ContentFile) => boolean): Source[] {
    return this.packLayers.flatMap((packLayer) => this.listLayerSharedSources(packLayer, kind, layer, predicate));
  }

  listPackSources(kind: FileKindId): Source[] {
    return this.packLayers.flatMap((packLayer) => this.listLayerPackSources(packLayer, kind));
  }

  /** Lists the scripts of the environment in `directory`. A mod's script overrides one of the same name. */
  listScripts(directory: string): { path: string; text: string }[] {
    const orderedScripts = this.packLayers.flatMap((packLayer) =>
      this.index.scripts.filter(
        ({ path }) =>
          getMountRoot(path) === packLayer.root &&
          stripMountRoot(path).normalize('NFC').startsWith(`worlds/${directory}/systems/`),
      ),
    );
    return [...new Map(orderedScripts.map((script) => [stripMountRoot(script.path), script])).values()];
  }

  private createSource({ pack, aliases }: PackLayer, sourceFile: ContentFile, layer: Layer): Source {
    if (!pack?.isMod) return { file: sourceFile, layer, owner: layer === 'pack' && pack ? pack.id : sourceFile.owner };
    const file = this.aliasedFiles.getOrInsertComputed(sourceFile, () => applyAliases(sourceFile, aliases));
    return { file, layer: 'mod', owner: pack.id };
  }
}

/** Returns a copy of `file` with each renamed id replaced through `aliases`, or `file` itself if none matches. */
function applyAliases(file: ContentFile, aliases: Aliases): ContentFile {
  const outdated = file.references.filter(({ kind, name }) => resolveAlias(aliases, kind, name) !== name);
  if (outdated.length === 0) return file;
  const copy = new ContentFile(file.path, file.document.text, file);
  for (const { kind, name, path, part } of outdated.toReversed()) {
    const parent = getValueAtPath(copy.value, path.slice(0, -1)) as JsonObject;
    const id = resolveAlias(aliases, kind, name);
    if (part === 'value' || !isObject(parent)) {
      parent[path.at(-1)!] = id;
    } else {
      setOwnProperty(parent, id, parent[name]);
      delete parent[name];
    }
  }
  return copy;
}
