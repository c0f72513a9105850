import type { Biome } from '@shared/content/schemas/biome-schema';

export const matchesBiomeSearch = ({ id, name, tags }: Biome, search: string): boolean =>
  [id, name, ...tags].join(' ').toLowerCase().includes(search.trim().toLowerCase());
