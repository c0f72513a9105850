import type { Biome } from '@shared/content/schemas/biome-schema';
import { listExtendsCandidates } from '@shared/project/environments/extends-candidates';
import type { Traced } from '@shared/project/files/traced';
import type { Option } from '../../ui/widgets/types';

/** Returns an option for each of `biomes` that biome `id` can extend without a cycle. */
export function listExtendsOptions(id: string, biomes: readonly Traced<Biome>[]): Option[] {
  const parentIdById = new Map(biomes.map(({ value, parent }) => [value.id, parent?.value.id]));
  const candidateIds = new Set(listExtendsCandidates(id, parentIdById));
  return biomes
    .filter(({ value }) => candidateIds.has(value.id))
    .map(({ value }) => ({ value: value.id, label: value.name, color: value.color }));
}
