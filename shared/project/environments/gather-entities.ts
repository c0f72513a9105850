import { isCollectionFile } from './collection-entry';
import type { Diagnostic } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import type { EntityKind } from '../../content/entities/entity-kind';
import { listEntityContributions } from '../packs/compose-entities';
import type { LayerStack, PackLayer } from '../packs/layer-stack';
import type { ContentFile } from '../files/content-file';
import { groupContributionsById, type Contribution, type Source } from '../files/traced';
import type { ComposedPack } from './composed-pack';
import { findEnvironment, type EnvironmentEntry } from './environment-entry';

/**
 * Returns the files of `fileKind` in `packLayer` that belong to the collections that `environment` subscribes to, in
 * subscription order.
 */
export function listCollectionSources(
  stack: LayerStack,
  packLayer: PackLayer,
  fileKind: string,
  environment: EnvironmentEntry,
): Source[] {
  const sources = stack.listLayerSharedSources(packLayer, fileKind, 'collection', isCollectionFile);
  return environment.collections.flatMap((id) => sources.findLast(({ file }) => file.owner === id) ?? []);
}

/** Returns the warning for two collections that define the same id, where `later` takes precedence. */
export function describeCollectionConflict(
  earlier: Contribution,
  later: Contribution,
  environment: EnvironmentEntry,
): Diagnostic {
  const { file, line } = earlier.file.locate([...earlier.path, 'id']);
  const message = `The collections ${quoteText(earlier.owner)} (${file}:${line}) and ${quoteText(later.owner)} both define ${quoteText(later.patch.id as string)}. In ${quoteText(environment.id)}, ${quoteText(later.owner)} wins field by field, being subscribed later. Rename one, or move the change to the environment's ${later.file.stem}.json.`;
  return { severity: 'warning', code: 'collection-clash', message, ...later.file.locate([...later.path, 'id']) };
}

/**
 * Collects the entries of `kind` for `environment`, in ascending precedence. An entry in a pack applies to its
 * `environments`, or else to those that already have its id; a new id goes to the pack's default environment.
 */
export function gatherEntities(
  pack: ComposedPack,
  environment: EnvironmentEntry,
  kind: EntityKind,
): { sources: Source[]; contributions: Contribution[]; diagnostics: Diagnostic[] } {
  const { stack } = pack;
  const isEnvironmentFile = (file: ContentFile): boolean =>
    file.owner === environment.directory && !isCollectionFile(file);
  const sources = kind.embeddedIn ? stack.listSharedSources(kind.embeddedIn, 'environment', isEnvironmentFile) : [];
  const contributions = sources.flatMap((source) => listEntityContributions(kind, source));
  const localIds = new Set(contributions.map(({ patch }) => patch.id));
  /** The ids that any environment or collection has so far. */
  const definedIds = new Set(localIds);

  function isApplicable({ patch: { id, environments } }: Contribution): boolean {
    if (Array.isArray(environments))
      return environments.some(
        (name) => typeof name === 'string' && findEnvironment(pack.environments, name) === environment,
      );
    return localIds.has(id) || (pack.defaultEnvironment === environment && !definedIds.has(id));
  }

  function addSource(source: Source, predicate?: (contribution: Contribution) => boolean): void {
    sources.push(source);
    for (const contribution of listEntityContributions(kind, source)) {
      if (predicate?.(contribution) ?? true) {
        contributions.push(contribution);
        localIds.add(contribution.patch.id);
      }
      definedIds.add(contribution.patch.id);
    }
  }

  for (const packLayer of stack.packLayers) {
    for (const source of listCollectionSources(stack, packLayer, kind.listKey, environment)) addSource(source);
    for (const source of stack.listLayerSharedSources(packLayer, kind.listKey, 'environment')) {
      if (isEnvironmentFile(source.file)) addSource(source);
      else for (const { value } of source.file.entries) definedIds.add(value.id);
    }
    for (const source of stack.listLayerPackSources(packLayer, kind.listKey)) addSource(source, isApplicable);
  }

  const collectionGroups = groupContributionsById(contributions.filter(({ layer }) => layer === 'collection'));
  const diagnostics = [...collectionGroups.values()].flatMap((group) =>
    group.slice(1).map((later, index) => describeCollectionConflict(group[index], later, environment)),
  );
  return { sources, contributions, diagnostics };
}
