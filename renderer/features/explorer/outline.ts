import Blend from '@lucide/svelte/icons/blend';
import Folder from '@lucide/svelte/icons/folder';
import Hexagon from '@lucide/svelte/icons/hexagon';
import type { Biome } from '@shared/content/schemas/biome-schema';
import type { EntityKind } from '@shared/content/entities/entity-kind';
import { BIOME_KIND, LENS_KIND, RAMP_KIND, TECH_KIND } from '@shared/content/entities/entity-kinds';
import { listEntityKinds } from '@shared/content/entities/kind-lookup';
import type { EnvironmentEntry } from '@shared/project/environments/environment-entry';
import { listLensGroups } from '@shared/gameplay/lenses/lens-rules';
import type { PackEntry } from '@shared/project/packs/pack-entry';
import type { CollectionEntry } from '@shared/project/environments/collection-entry';
import { isReadOnlyPath, getMountRoot, stripMountRoot } from '@shared/content/file-kinds/project-paths';
import type { Traced } from '@shared/project/files/traced';
import { compareNames, formatLabel } from '../../workspace/formatting';
import type { Icon } from '../../ui/widgets';
import {
  createEntityDescriptor,
  getKindIcon,
  createCollectionBiomeDescriptor,
  type Entity,
} from '../../workspace/entity-descriptors';
import { ENVIRONMENT_SECTIONS } from '../../workspace/environment-descriptors';
import { resolveSelection } from '../../workspace/entry-locations';
import { createFileSelection, getSelectionKey, type Selection } from '../../workspace/selection';
import type { Scope, SelectionDescriptor } from '../../workspace/descriptor-types';
import { describeSelection } from '../../workspace/selection-descriptors';

/** A node of the explorer tree. A node without a `selection` is a group. */
export interface OutlineNode {
  /** Unique among its siblings. */
  id: string;
  descriptor: SelectionDescriptor;
  selection?: Selection;
  detail?: string;
  children: OutlineNode[];
  /** The ids of the creation commands that this node's menu offers. */
  createCommandIds?: string[];
  /** For a group, the selection that is set before a command in `createCommandIds` runs. */
  createTarget?: Selection;
  /** True for an excluded biome or a read-only file. */
  isDormant?: boolean;
  /** True if the node duplicates another node or belongs to a superseded bundle. The palette omits such nodes. */
  isDuplicate?: boolean;
  startsOpen?: boolean;
}

export const flattenOutline = (nodes: OutlineNode[]): OutlineNode[] =>
  nodes.flatMap((node) => [node, ...flattenOutline(node.children)]);

const createLeafNode = (
  selection: Selection,
  descriptor: SelectionDescriptor,
  overrides?: Partial<OutlineNode>,
): OutlineNode => ({
  id: getSelectionKey(selection),
  selection,
  descriptor,
  children: [],
  ...overrides,
});

const createGroupNode = (
  name: string,
  icon: Icon,
  children: OutlineNode[],
  overrides?: Partial<OutlineNode>,
): OutlineNode => ({
  id: name,
  descriptor: { name, about: '', icon, definitions: [] },
  children,
  ...overrides,
});

const createEntityNodes = (kind: EntityKind, entities: Entity[], environment?: EnvironmentEntry): OutlineNode[] =>
  entities.map((entity) =>
    createLeafNode(
      { kind: kind.id, id: entity.value.id, environment: environment?.id },
      createEntityDescriptor(kind, entity, environment?.name),
    ),
  );

/** The entity kinds that `buildOutline` groups explicitly. Every other selectable kind gets a default group. */
const CUSTOM_LAYOUT_KINDS: EntityKind[] = [BIOME_KIND, LENS_KIND, RAMP_KIND, TECH_KIND];

/** Returns the default groups of `environment`, or those of the pack if `environment` is undefined. */
function createDefaultGroups({ pack }: Scope, environment?: EnvironmentEntry): OutlineNode[] {
  const owner = environment ? pack.environment(environment.id) : pack;
  return listEntityKinds(environment ? 'environment' : 'pack')
    .filter((kind) => kind.selectable && !CUSTOM_LAYOUT_KINDS.includes(kind))
    .map((kind) => {
      const children = createEntityNodes(kind, owner.getEntities(kind), environment);
      return createGroupNode(kind.title, getKindIcon(kind), children, { detail: String(children.length) });
    });
}

/** Builds the explorer tree for `scope`: packs, worlds, collections, lenses, techs and files. */
export function buildOutline(scope: Scope): OutlineNode[] {
  const { project, pack } = scope;
  const collections = project.collections.toSorted((a, b) => compareNames(a.name, b.name));
  const paths = [...project.files.keys()].sort();
  const loadedRoots = new Set(project.packs.map(({ root }) => root));
  // A selection identifies a pack by its id alone, so packs with the same id get one row.
  const packs = project.packs.filter((entry) => project.packs.find(({ id }) => id === entry.id) === entry);

  function createSelectionNodes(selection: Selection, overrides?: Partial<OutlineNode>): OutlineNode[] {
    const descriptor = describeSelection(scope, selection);
    return descriptor ? [createLeafNode(selection, descriptor, overrides)] : [];
  }

  function createPackNode({ id, directory, root, game, isMod }: PackEntry): OutlineNode[] {
    const isActivePack = id === pack.entry?.id;
    const files = paths.filter((path) =>
      ['playtests', 'maps'].some((subdirectory) => path.startsWith(`${root}games/${directory}/${subdirectory}/`)),
    );
    const children = [
      ...createSelectionNodes({ kind: 'goals', id }),
      ...files
        .map((file) => resolveSelection(scope, { file }))
        .flatMap((selection) => createSelectionNodes(selection, { detail: selection.kind })),
    ];
    return createSelectionNodes(
      { kind: 'pack', id },
      {
        detail: `${isMod ? 'mod ' : root ? 'base ' : ''}${game.value.version}`,
        children: isActivePack ? children : [],
        createCommandIds: ['playtest.new', 'map.new', 'mod.new'],
        startsOpen: true,
      },
    );
  }

  function createEnvironmentNode(entry: EnvironmentEntry): OutlineNode[] {
    const { id, name, directory } = entry;
    const { biomes, excluded } = pack.environment(id);
    const getOwningCollection = ({ contributions: [first] }: Traced<Biome>): string | undefined =>
      first.layer === 'collection' ? first.owner : undefined;
    const createBiomeNode = (biome: Traced<Biome>, isDormant: boolean): OutlineNode =>
      createLeafNode(
        { kind: 'biome', id: biome.value.id, environment: id },
        createEntityDescriptor(BIOME_KIND, biome, name),
        {
          isDormant,
          isDuplicate: id !== scope.environmentId && getOwningCollection(biome) !== undefined,
          detail: isDormant ? 'excluded' : biome.contributions.length > 1 ? 'overridden' : undefined,
        },
      );
    const createBiomeNodes = (collectionId?: string): OutlineNode[] => [
      ...biomes
        .filter((biome) => getOwningCollection(biome) === collectionId)
        .map((biome) => createBiomeNode(biome, false)),
      ...excluded
        .filter((biome) => getOwningCollection(biome) === collectionId)
        .map((biome) => createBiomeNode(biome, true)),
    ];
    const subscribed = entry.collections.flatMap((collection) => {
      const [node] = createSelectionNodes({ kind: 'collection', id: collection });
      return node
        ? createGroupNode(node.descriptor.name, node.descriptor.icon, createBiomeNodes(collection), { id: node.id })
        : [];
    });
    const children = [
      createGroupNode('Biomes', Hexagon, [...subscribed, ...createBiomeNodes()], {
        detail: String(biomes.length),
        createCommandIds: ['biome.new'],
        createTarget: { kind: 'environment', id },
      }),
      ...Object.keys(ENVIRONMENT_SECTIONS).flatMap((section) =>
        createSelectionNodes({ kind: 'environment', id, section }),
      ),
      ...createDefaultGroups(scope, entry),
      ...project.index.scripts
        .map(({ path }) => path)
        .filter((path) => stripMountRoot(path).startsWith(`worlds/${directory}/`))
        .flatMap((file) => createSelectionNodes(createFileSelection(file))),
    ];
    const uses = [...pack.game.worlds, ...pack.game.planes].filter(
      ({ environment }) => pack.findEnvironment(environment) === entry,
    );
    const detail = uses.map((use) => ('overlays' in use ? `${use.id} plane` : use.id)).join(', ') || 'unused';
    return createSelectionNodes(
      { kind: 'environment', id },
      {
        detail,
        children,
        createCommandIds: ['biome.new', 'script.new'],
        startsOpen: entry === pack.defaultEnvironment,
      },
    );
  }

  function createCollectionNode({ id, file }: CollectionEntry): OutlineNode[] {
    const isInWorld = pack.findEnvironment(scope.environmentId ?? '')?.collections.includes(id);
    const children = (project.index.get(file)?.entries ?? []).map((entry) =>
      createLeafNode(
        { kind: 'biome', id: entry.value.id as string, collection: id },
        createCollectionBiomeDescriptor(file, entry, id),
        {
          isDuplicate: isInWorld,
        },
      ),
    );
    return createSelectionNodes(
      { kind: 'collection', id },
      { children, detail: String(children.length), createCommandIds: ['biome.new'] },
    );
  }

  function createLensCategoryNode(category: string): OutlineNode {
    const lenses = createEntityNodes(
      LENS_KIND,
      pack.lenses.filter(({ contributions }) => contributions[0].file.owner === category),
    );
    return createGroupNode(formatLabel(category), Folder, lenses, {
      id: `category ${category}`,
      detail: String(lenses.length),
    });
  }

  const environments = [...new Set([...pack.usedEnvironments, ...pack.environments])];
  const ramps = createGroupNode('Colour ramps', Blend, createEntityNodes(RAMP_KIND, pack.ramps), {
    detail: String(pack.ramps.length),
    createCommandIds: ['ramp.new'],
  });
  const techs = [
    ...createSelectionNodes({ kind: 'techs', id: pack.game.id }),
    ...createEntityNodes(TECH_KIND, pack.techs),
  ];
  const files = [...new Set([...paths, ...(project.source.unreadable ?? []).map(({ file }) => file)])].flatMap((file) =>
    createSelectionNodes(createFileSelection(file), {
      detail: file.split('/').at(-2),
      isDormant: isReadOnlyPath(file),
      isDuplicate: isReadOnlyPath(file) && !loadedRoots.has(getMountRoot(file)),
    }),
  );

  return [
    createGroupNode('Packs', Folder, packs.flatMap(createPackNode), {
      createCommandIds: ['pack.new'],
      startsOpen: true,
    }),
    createGroupNode('Worlds', Folder, environments.flatMap(createEnvironmentNode), {
      createCommandIds: ['environment.new'],
      startsOpen: true,
    }),
    createGroupNode('Collections', Folder, collections.flatMap(createCollectionNode), {
      createCommandIds: ['collection.new'],
    }),
    createGroupNode('Lenses', Folder, [...listLensGroups(pack).map(createLensCategoryNode), ramps], {
      createCommandIds: ['lens.new'],
    }),
    createGroupNode('Techs', Folder, techs, { createCommandIds: ['tech.new'] }),
    ...createDefaultGroups(scope),
    createGroupNode('Files', Folder, files),
  ];
}
