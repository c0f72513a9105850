import type { Edit } from '@shared/base/text-edits/edit';
import { EditBuilder } from '@shared/project/edit-builders/edit-builder';
import { hasPathPrefix, getValueAtPath, type JsonPath } from '@shared/base/json/json-value';
import type { ResolvedPack } from '@shared/project/resolved-pack';
import type { ContentFile } from '@shared/project/files/content-file';
import { Project } from '@shared/project/project';
import { isReadOnlyPath } from '@shared/content/file-kinds/project-paths';
import { getCanonicalName } from '@shared/authoring/checks/reference-checks';
import type { EntityName } from '@shared/authoring/refactoring/entity-references';
import { listAssociatedFiles, findEntity } from '@shared/authoring/refactoring/occurrences';

export interface LibraryItem extends EntityName {
  name: string;
  description: string;
  colors: string[];
  isPresent: boolean;
}

const listColors = (entries: { value: { color?: unknown } }[]): string[] =>
  entries.map(({ value }) => String(value.color ?? 'gray'));

/** The built-in content that can be copied into the project, indexed by its destination paths. */
export class Library {
  private readonly builtinProject: Project;

  constructor(
    resources: ReadonlyMap<string, string>,
    private readonly project: Project,
    private readonly pack: ResolvedPack,
  ) {
    const toProjectPath = (path: string): string => {
      if (path === 'techs.json') return `games/${pack.entry?.directory ?? 'game'}/data/techs.json`;
      return path.startsWith('worlds/') ? path : `resources/${path}`;
    };
    this.builtinProject = new Project({
      files: new Map(Array.from(resources, ([path, text]) => [toProjectPath(path), text])),
    });
  }

  get items(): LibraryItem[] {
    const { builtinProject } = this;
    const environments = builtinProject.environments.map(({ id, name, manifest }) => ({
      ...{ kind: 'environment' as const, id, name },
      description: manifest.value.description ?? '',
      colors: listColors(builtinProject.environment(id).biomes),
    }));
    const collections = builtinProject.collections.map(({ id, name, description, file, biomeIds }) => ({
      ...{ kind: 'collection' as const, id, name },
      description: description || biomeIds.join(', '),
      colors: listColors(builtinProject.index.get(file)!.entries),
    }));
    const lenses = builtinProject.index.listByKind('lenses').map(({ owner, entries }) => ({
      ...{ kind: 'lens-category' as const, id: owner, name: owner },
      description: entries.map(({ value }) => value.name ?? value.id).join(', '),
      colors: [],
    }));
    return [...environments, ...collections, ...lenses].map((item) => ({ ...item, isPresent: this.isPresent(item) }));
  }

  /**
   * Returns an edit that copies `items` and their missing dependencies into the project. Existing content is never
   * replaced.
   */
  createAddEdit(items: LibraryItem[]): Edit {
    const builder = new EditBuilder(this.project.files);
    const pendingEntities: EntityName[] = [...items];
    const seen = new Set<string>();
    for (const entity of pendingEntities) {
      const key = `${entity.kind} ${entity.id}`;
      if (!seen.has(key) && !this.isPresent(entity)) pendingEntities.push(...this.copyEntity(builder, entity));
      seen.add(key);
    }
    this.registerInPack(builder, items);
    return builder.build(`Add ${items.length === 1 ? items[0].name : `${items.length} items`} from the library`);
  }

  private listEntityFiles(entity: EntityName): string[] {
    return findEntity(this.builtinProject, entity).definingFiles.flatMap((file) =>
      listAssociatedFiles(this.builtinProject, entity.kind, file),
    );
  }

  private isPresent(entity: EntityName): boolean {
    const paths = this.listEntityFiles(entity);
    return this.project.getNames(entity.kind).has(entity.id) || paths.some((path) => this.project.files.has(path));
  }

  /** Copies `entity` into `builder` and returns the collections, ramps, techs and schools that it references. */
  private copyEntity(builder: EditBuilder, entity: EntityName): EntityName[] {
    const paths = this.listEntityFiles(entity);
    for (const path of paths) builder.write(path, this.builtinProject.files.get(path)!);
    if (paths.length > 0) return paths.flatMap((path) => listDependencies(this.builtinProject.index.get(path), []));

    const definition = findEntity(this.builtinProject, entity).definitions.at(0);
    if (!definition) return [];
    const { file, reference } = definition;
    const entryPath = reference.path.slice(0, -1);
    const listPath = entryPath[0] === file.definition.listKey ? builder.getListPath(file.path) : entryPath.slice(0, 1);
    builder.insert(file.path, listPath, Infinity, getValueAtPath(file.value, entryPath));
    return listDependencies(file, entryPath);
  }

  /**
   * Appends the lens categories in `items` to the pack's explicit lens list, if it has one. If the pack has no worlds,
   * adds one that uses the first environment in `items`.
   */
  private registerInPack(builder: EditBuilder, items: LibraryItem[]): void {
    const { entry, game } = this.pack;
    if (!entry || isReadOnlyPath(entry.file)) return;
    const environment = items.find(({ kind }) => kind === 'environment')?.id;
    if (environment && game.worlds.length === 0) builder.set(entry.file, ['worlds'], [{ id: 'surface', environment }]);
    for (const { kind, id } of items) {
      if (kind === 'lens-category' && game.resources.lenses?.includes(id) === false)
        builder.insert(entry.file, ['resources', 'lenses'], Infinity, id);
    }
  }
}

function listDependencies(file: ContentFile | undefined, pathPrefix: JsonPath): EntityName[] {
  return (file?.references ?? [])
    .filter(
      ({ kind, declares, path }) =>
        !declares && ['collection', 'ramp', 'tech', 'school'].includes(kind) && hasPathPrefix(path, pathPrefix),
    )
    .map((reference) => ({ kind: reference.kind, id: getCanonicalName(reference) }));
}
