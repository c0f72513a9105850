// An entry with an id either defines an entity or overrides one from a lower layer. Which of the two it does is known
// only after the layers are composed.
import { isCollectionFile } from '../../project/environments/collection-entry';
import type { JsonPath } from '../../base/json/json-value';
import type { ContentFile, EntityReference } from '../../project/files/content-file';
import type { Project } from '../../project/project';
import type { Contribution } from '../../project/files/traced';

const getEntryKey = ({ file, path }: { file: ContentFile; path: JsonPath }): string => [file.path, ...path].join();

const toEntryKeys = (contributions: Contribution[]): Set<string> => new Set(contributions.map(getEntryKey));

const cache = new WeakMap<Project, Record<'founders' | 'overrides', Set<string>>>();

/**
 * Returns the keys of the entries that first define an entity in some environment or pack, and those of later lens
 * overrides.
 */
function classifyEntries(project: Project): Record<'founders' | 'overrides', Set<string>> {
  if (!cache.has(project)) {
    const biomes = project.environmentsToCheck.flatMap(({ biomes, excluded }) => [...biomes, ...excluded]);
    const lenses = project.localPacks.flatMap((pack) => pack.lenses);
    cache.set(project, {
      founders: toEntryKeys([...biomes, ...lenses].map(({ contributions }) => contributions[0])),
      overrides: toEntryKeys(lenses.flatMap(({ contributions }) => contributions.slice(1))),
    });
  }
  return cache.get(project)!;
}

export function isEntityDefinition(
  project: Project,
  { file, reference }: { file: ContentFile; reference: EntityReference },
): boolean {
  if (!reference.declares) return false;
  if (file.kind !== 'lenses' && (file.kind !== 'biomes' || isCollectionFile(file))) return true;
  const { founders, overrides } = classifyEntries(project);
  const entry = getEntryKey({ file, path: reference.path.slice(0, -1) });
  // A lens in a category that no pack loads is in neither set, and counts as a definition.
  return founders.has(entry) || (file.kind === 'lenses' && !overrides.has(entry));
}
