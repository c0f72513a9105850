/** The maximum sizes and counts of user input and script resources. */
export const LIMITS = {
  jsonBytes: 32 * 1024 * 1024,
  jsonDepth: 64,
  biomesPerEnvironment: 4096,
  /** A tile's cover is stored in one byte, and the value 0 is reserved for no cover. */
  coversPerEnvironment: 255,
  /** A tile's substrate is stored in two bytes, and the value 65,535 is reserved for no substrate. */
  substratesPerEnvironment: 65_535,
  mapTiles: 2_097_152,
  heightmapWidth: 16_384,
  heightmapHeight: 8192,
  bundleBytes: 1024 ** 3,
  bundleEntries: 20_000,
  scriptMemoryBytes: 256 * 1024 * 1024,
  scriptFields: 64,
  scriptEventsPerTurn: 10_000,
  scriptStepMsPer100kTiles: 2000,
  scriptLogEntries: 1000,
  scriptLogEntriesPerTurn: 100,
  scriptLogEntryLength: 1000,
} as const;
