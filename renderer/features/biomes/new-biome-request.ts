import type { Selection } from '../../workspace/selection';

export interface NewBiome {
  file: string;
  biome: { id: string; name: string };
  /** The environment or collection in which the new biome is selected. */
  home: Pick<Selection, 'environment' | 'collection'>;
}
