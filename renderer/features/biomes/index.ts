export { default as BiomeList } from './BiomeList.svelte';
export { promptNewCollection, promptNewBiome } from './new-biome';
