/**
 * The core tags that the engine reads, with their effects. The engine selects behaviour by tag and hard-codes no biome
 * id.
 */
export const CORE_TAGS = {
  is_water: 'Liquid water. Takes water tiles, evaporates freely and holds fish.',
  is_elevated: 'High ground. Blocks wind and deepens the rain shadow behind it.',
  is_frozen: 'Ice or snow. Reflects sunlight and holds water back until a thaw.',
  has_vegetation: 'Plants grow here, return water to the air and can burn.',
  is_volcanic: 'Erupts, lifting sulfate into the air, and feeds deep springs.',
  is_dry: 'Arid ground. Starts no rivers and gives off dust.',
  is_wetland: 'Saturated ground. Slows drainage and lays down peat.',
  is_coast: 'Where land meets water. Milder weather, richer fishing, reefs.',
  is_grassland: 'Open, low vegetation. Good building ground, and the fallback on a tie for land that no range covers.',
} as const;

export type CoreTag = keyof typeof CORE_TAGS;
