import { listCollections, type CollectionEntry } from './environments/collection-entry';
import { UserError } from '../base/diagnostics/diagnostic';
import { quoteText, getNameHint } from '../base/diagnostics/suggest';
import { applyFileChanges } from '../base/text-edits/edit';
import type { EnvironmentEntry } from './environments/environment-entry';
import type { ResolvedEnvironment } from './environments/resolve-environment';
import { listPacks, type PackEntry } from './packs/pack-entry';
import { findSupersededRoots } from './packs/pack-versions';
import { ResolvedPack } from './resolved-pack';
import type { ReferenceKind } from '../base/schema/schema-types';
import { FileIndex, type ProjectFiles, type ProjectSource } from './files/file-index';
import { FILE_KINDS } from '../content/file-kinds/file-kinds';
import { collectNames } from './names';
import { getMountRoot } from '../content/file-kinds/project-paths';
import type { Settings } from '../content/schemas/settings-schema';
import { composeEntity, listContributions, type Traced } from './files/traced';

export type { ProjectFiles, ProjectSource };

/** An immutable snapshot of a project's files, with lazily derived data. An edit creates a new instance. */
export class Project {
  readonly files: ProjectFiles;
  /** The parsed files, without those of bundles that another version of the same pack supersedes. */
  readonly index: FileIndex;
  readonly settings: Traced<Settings>;
  /** The project's own packs, then those of mounted bundles. */
  readonly packs: PackEntry[];
  /** `index` and `packs` with the superseded versions included. */
  readonly allVersions: { index: FileIndex; packs: PackEntry[] };
  /** The ids in `load_order`, then those of `source.mods`. */
  readonly modIds: string[];
  private readonly resolvedPacks = new Map<PackEntry | undefined, ResolvedPack>();
  private readonly namesByKind = new Map<ReferenceKind, ReadonlySet<string>>();
  private cachedCollections?: CollectionEntry[];

  /**
   * With `previous`, unchanged files are not parsed again, and a file that fails to parse keeps its last parsable
   * content.
   */
  constructor(
    readonly source: ProjectSource,
    previous?: Project,
  ) {
    this.files = source.files;
    const index = new FileIndex(source, previous?.allVersions.index);
    this.allVersions = { index, packs: listPacks(index) };
    const file = index.get('hexloom.json');
    this.settings = composeEntity(
      FILE_KINDS.settings.schema,
      file ? listContributions({ file, layer: 'library', owner: '' }) : [],
    );
    const { mods = [] } = source;
    this.modIds = [...this.settings.value.load_order.filter((id) => !mods.includes(id)), ...mods];
    const supersededRoots = findSupersededRoots(this.allVersions.packs, this.modIds);
    this.packs = this.allVersions.packs.filter(({ root }) => !supersededRoots.has(root));
    this.index = index;
    if (supersededRoots.size > 0) {
      const files = new Map([...source.files].filter(([path]) => !supersededRoots.has(getMountRoot(path))));
      this.index = new FileIndex({ ...source, files }, index);
    }
  }

  /** Returns a project with `changes` applied. An `after` of `null` deletes the file. */
  with(changes: Iterable<{ path: string; after: string | null }>): Project {
    const files = applyFileChanges(this.files, changes);
    const unreadable = this.source.unreadable?.filter(({ file }) => !files.has(file));
    return this.withSource({ ...this.source, files, unreadable });
  }

  /** Returns a project for `source` that reuses the files that this one has parsed. */
  withSource(source: ProjectSource): Project {
    return new Project(source, this);
  }

  get environments(): EnvironmentEntry[] {
    return this.pack().environments;
  }

  /** The project's local packs or, if it has none, its default pack. */
  get localPacks(): ResolvedPack[] {
    const resolvedLocalPacks = this.packs.filter(({ root }) => root === '').map(({ id }) => this.pack(id));
    return resolvedLocalPacks.length > 0 ? resolvedLocalPacks : [this.pack()];
  }

  /**
   * Each environment as resolved by each local pack that uses it. Unused environments are resolved by the first pack.
   */
  get environmentsToCheck(): ResolvedEnvironment[] {
    const packs = this.localPacks;
    const used = new Set(packs.flatMap((pack) => pack.usedEnvironments.map(({ directory }) => directory)));
    return packs.flatMap((pack, position) => {
      const unused = position === 0 ? pack.environments.filter(({ directory }) => !used.has(directory)) : [];
      return [...pack.usedEnvironments, ...unused].map(({ id }) => pack.environment(id));
    });
  }

  get collections(): CollectionEntry[] {
    return (this.cachedCollections ??= listCollections(this.pack().stack));
  }

  /**
   * Returns the resolved pack whose id or directory is `name`, by default the first. Throws a `UserError` if there is
   * none.
   */
  pack(name?: string): ResolvedPack {
    const entry =
      name === undefined
        ? this.packs[0]
        : (this.packs.find(({ id }) => id === name) ?? this.packs.find(({ directory }) => directory === name));
    if (name !== undefined && !entry && (this.packs.length > 0 || name !== this.pack().game.id)) {
      const ids = this.packs.map(({ id }) => id);
      throw new UserError('unknown-pack', `There is no pack ${quoteText(name)}${getNameHint(name, ids).hint}`);
    }
    return this.resolvedPacks.getOrInsertComputed(
      entry,
      () => new ResolvedPack(this.index, this.packs, entry, this.modIds),
    );
  }

  /**
   * Returns the resolved environment for `name`, an environment id, directory or world id; by default that of the
   * pack's first world. Throws a `UserError` if there is none.
   */
  environment(name?: string, pack?: string): ResolvedEnvironment {
    return this.pack(pack).environment(name);
  }

  /** Returns every defined name of `kind`, for completion and pickers. */
  getNames(kind: ReferenceKind): ReadonlySet<string> {
    return this.namesByKind.getOrInsertComputed(kind, () => collectNames(this.index, kind));
  }
}
