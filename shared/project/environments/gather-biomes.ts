import type { Diagnostic } from '../../base/diagnostics/diagnostic';
import { findNearMatch, quoteText } from '../../base/diagnostics/suggest';
import type { ComposedPack } from './composed-pack';
import { findEnvironment, type EnvironmentEntry } from './environment-entry';
import { describeCollectionConflict, listCollectionSources } from './gather-entities';
import type { JsonObject } from '../../base/json/json-value';
import type { PackLayer } from '../packs/layer-stack';
import type { ContentFile } from '../files/content-file';
import { listContributions, type Contribution, type Source } from '../files/traced';
import { findDefiningCollection, isDefinedBefore } from './biome-definitions';
import { isCollectionFile } from './collection-entry';

/** Limits typo warnings, because each needs a similarity search over all earlier ids. */
const MAX_TYPO_WARNINGS = 100;

/** Collects the contributions to an environment's biomes, grouped by id, in increasing precedence. */
export class BiomeGatherer {
  readonly groups = new Map<string, Contribution[]>();
  readonly sources: Source[] = [];
  readonly diagnostics: Diagnostic[] = [];
  /** The ids that the current source file can override. */
  private earlierIds: string[] = [];

  constructor(
    private readonly pack: ComposedPack,
    private readonly environment: EnvironmentEntry,
  ) {
    for (const packLayer of pack.stack.packLayers) this.gatherLayer(packLayer);
  }

  private gatherLayer(packLayer: PackLayer): void {
    const { stack } = this.pack;
    const { directory } = this.environment;
    for (const source of listCollectionSources(stack, packLayer, 'biomes', this.environment))
      this.readSource(source, (entry) => this.addFromCollection(entry));

    const isEnvironmentFile = (file: ContentFile): boolean => file.owner === directory && !isCollectionFile(file);
    for (const source of stack.listLayerSharedSources(packLayer, 'biomes', 'environment', isEnvironmentFile))
      this.readSource(source, (entry) => this.addOrOverride(entry));
    for (const source of stack.listLayerSharedSources(packLayer, 'climate_spec', 'environment', isEnvironmentFile))
      this.readSpec(source);

    for (const source of stack.listLayerPackSources(packLayer, 'biomes'))
      this.readSource(source, (entry) => this.appliesToEnvironment(entry, packLayer) && this.addOrOverride(entry));
    for (const source of stack.listLayerPackSources(packLayer, 'climate_spec')) this.readSpec(source);
  }

  private readSource(source: Source, addEntry: (entry: Contribution) => void): void {
    this.sources.push(source);
    if (source.layer !== 'collection') this.earlierIds = [...this.groups.keys()];
    listContributions(source).forEach(addEntry);
  }

  private addContribution(entry: Contribution): void {
    this.groups.getOrInsert(entry.patch.id as string, []).push(entry);
  }

  private addWarning({ file, path }: Contribution, code: string, message: string, replacement?: string): void {
    this.diagnostics.push({ severity: 'warning', code, message, replacement, ...file.locate([...path, 'id']) });
  }

  private addFromCollection(entry: Contribution): void {
    const id = entry.patch.id as string;
    const conflicting = this.groups.get(id)?.findLast(({ layer }) => layer === 'collection');
    if (conflicting && entry.layer === 'collection')
      this.diagnostics.push(describeCollectionConflict(conflicting, entry, this.environment));
    this.addContribution(entry);
  }

  private addOrOverride(entry: Contribution): void {
    const id = entry.patch.id as string;
    const { name, tags, extends: parent, climate } = entry.patch;
    const isStandalone = tags || parent || (name && climate);
    if (this.groups.has(id) || isStandalone) return this.addContribution(entry);
    const definingCollection = findDefiningCollection(this.pack, id);
    if (definingCollection) {
      // Overrides for an unsubscribed collection are skipped; otherwise they would become biomes with no name or
      // colour.
      return this.addWarning(
        entry,
        'idle-override',
        `This overrides ${quoteText(id)} of the collection ${quoteText(definingCollection)}, which ${quoteText(this.environment.id)} does not subscribe to, so it does nothing. Subscribe, or remove it.`,
      );
    }
    if (!name) this.reportPossibleTypo(entry);
    this.addContribution(entry);
  }

  private reportPossibleTypo(entry: Contribution): void {
    if (this.earlierIds.length === 0 || this.diagnostics.length >= MAX_TYPO_WARNINGS) return;
    const id = entry.patch.id as string;
    const suggestion = findNearMatch(id, this.earlierIds);
    if (!suggestion && entry.patch.climate) return;
    const hint = suggestion ? `; did you mean ${quoteText(suggestion)}?` : '. Give it a name if it is meant to be one.';
    this.addWarning(
      entry,
      'override-of-nothing',
      `No biome ${quoteText(id)} is here to override, so this adds a new one${hint}`,
      entry.file.entries.some(({ value }) => value.id === suggestion)
        ? undefined
        : suggestion && JSON.stringify(suggestion),
    );
  }

  private appliesToEnvironment({ patch }: Contribution, packLayer: PackLayer): boolean {
    const isCurrentEnvironment = (name: string): boolean =>
      findEnvironment(this.pack.environments, name) === this.environment;
    if (patch.environments) return (patch.environments as string[]).some(isCurrentEnvironment);
    if (this.groups.has(patch.id as string)) return true;
    return (
      this.pack.defaultEnvironment === this.environment && !isDefinedBefore(this.pack, packLayer, patch.id as string)
    );
  }

  private readSpec(source: Source): void {
    this.sources.push(source);
    for (const [id, climate] of Object.entries((source.file.value?.biomes ?? {}) as JsonObject)) {
      if (this.groups.has(id))
        this.addContribution({ ...source, path: ['biomes', id], part: ['climate'], patch: { id, climate } });
    }
  }
}
