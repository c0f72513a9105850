import { encodeRelief } from '../../shared/project/recipes/relief-text';

export const MAP_SIZE = { width: 48, height: 30 };

/**
 * Returns the JSON value of a map file with sea in the first `seaColumnCount` columns, and land that rises eastward.
 */
export function createMapFile({ seaColumnCount = 8, ...overrides } = {}) {
  const { width, height } = MAP_SIZE;
  const heightM = Float32Array.from({ length: width * height }, (_, tile) =>
    tile % width < seaColumnCount ? -900 : 60 + (tile % width) * 4,
  );
  return { size: `${width}x${height}`, seed: 9, relief: encodeRelief({ width, height, heightM }), ...overrides };
}
