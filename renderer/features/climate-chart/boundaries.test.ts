import { expect, test } from 'vitest';
import { analyseCoverage } from '@shared/authoring/checks/environments/coverage';
import { getBuiltinEnvironment } from '../../../tests/support/builtin-content';
import { findConnectedEdges, getClimateRange, computeDragLimits } from './boundaries';

const earth = getBuiltinEnvironment('earth');
const land = earth.biomes.filter(({ tags }) => !tags.includes('is_water'));

function countGapsAfterMove(edges, field: string, value: number) {
  const biomes = land.map((biome) => {
    const edge = edges.find(({ id }) => id === biome.id);
    return edge
      ? { ...biome, climate: { ...biome.climate, [field]: getClimateRange(biome, field).with(edge.end, value) } }
      : biome;
  });
  return analyseCoverage({ ...earth, biomes }, ['land']).gaps.length;
}

test('moving an inner edge of Earth with its connected edges opens no gap, but moving some edges alone does', () => {
  let singleEdgeGapCount = 0;
  for (const biome of land) {
    for (const [field, range] of Object.entries(biome.climate)) {
      for (const end of [0, 1] as const) {
        if (range[end] === end) continue;
        const edges = findConnectedEdges(land, { id: biome.id, end }, field);
        const [min, max] = computeDragLimits(land, edges, field);
        const inward = Math.min(max, Math.max(min, range[end] + (end === 0 ? 0.002 : -0.002)));
        expect(countGapsAfterMove(edges, field, inward), `${biome.id} ${field} ${end}`).toBe(0);
        singleEdgeGapCount += countGapsAfterMove(edges.slice(0, 1), field, inward);
      }
    }
  }
  expect(singleEdgeGapCount).toBeGreaterThan(0);
});

test('an edge with the same value that is not adjacent is not connected', () => {
  const biomes = [
    { id: 'cold_dry', climate: { temperature: [0, 0.5], moisture: [0, 0.3] } },
    { id: 'warm_dry', climate: { 'weather.temp': [0.5, 0.8], moisture: [0, 0.3] } },
    { id: 'warm_wet', climate: { temperature: [0.5, 1], moisture: [0.3, 1] } },
  ];
  const edges = findConnectedEdges(biomes, { id: 'cold_dry', end: 1 }, 'temperature');
  expect(edges).toEqual([
    { id: 'cold_dry', end: 1 },
    { id: 'warm_dry', end: 0 },
  ]);
  expect(computeDragLimits(biomes, edges, 'temperature')).toEqual([0, 0.8]);
});
