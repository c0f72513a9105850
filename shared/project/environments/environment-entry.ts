import type { Static } from 'typebox';
import type { LayerStack } from '../packs/layer-stack';
import { FILE_KINDS } from '../../content/file-kinds/file-kinds';
import { toCollectionId } from '../../content/file-kinds/project-paths';
import { composeEntity, toFileContribution, type Source, type Traced } from '../files/traced';
import type { ManifestSchema } from '../../content/schemas/manifest-schema';

type RawManifest = Static<typeof ManifestSchema>;
export type Manifest = Required<Omit<RawManifest, 'description' | 'runtime_biomes'>> & Pick<RawManifest, 'description'>;

/** An environment as declared by its manifest, before its biomes are composed. */
export interface EnvironmentEntry {
  id: string;
  name: string;
  directory: string;
  /** The path of the manifest that first defines the environment. */
  file: string;
  /** The environment's manifest, followed by those of the mods that patch it. */
  sources: Source[];
  manifest: Traced<Manifest>;
  /** The ids of the collections that the environment subscribes to, in subscription order. */
  collections: string[];
}

export function listEnvironments(stack: LayerStack): EnvironmentEntry[] {
  const manifests = stack.listSharedSources('manifest', 'environment');
  return [...new Set(manifests.map(({ file }) => file.owner))].map((directory) => {
    const sources = manifests.filter(({ file }) => file.owner === directory);
    const manifest = composeEntity<Manifest>(FILE_KINDS.manifest.schema, sources.map(toFileContribution), {
      id: directory,
    });
    const { id, name, subscribes } = manifest.value;
    const collections = [...new Set(subscribes.map((subscription) => toCollectionId(subscription).normalize('NFC')))];
    return { id, name, directory, file: sources[0].file.path, sources, manifest, collections };
  });
}

/** Finds the environment whose id, or else whose directory name, is `name`. */
export const findEnvironment = (entries: EnvironmentEntry[], name: string): EnvironmentEntry | undefined =>
  entries.find(({ id }) => id === name) ?? entries.find(({ directory }) => directory === name.normalize('NFC'));
