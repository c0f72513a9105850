import { lerpPoint, getTileCentre, getTileEdge, getMapArea, findNearestTile } from '@shared/base/hex/hex-layout';
import { Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createTestSimulator, createTestRecipe } from '../../../../tests/support/worlds';
import { placeDecorations } from '../props/decoration';
import { DECORATION_FIELDS } from '../scene-data';
import { createGroundGeometry } from './ground-geometry';
import { HeightField } from '../height-field';
import { computeLandTexels, maskUnexploredLandform } from './land-shape';
import { computeCoverTexels, computeGroundTexels, computeStateTexels } from './tile-colors';

const recipe = createTestRecipe('earth');
const simulator = await createTestSimulator();
const createFrame = (seed: number) =>
  structuredClone(simulator.open({ ...recipe, seed }).frame([...DECORATION_FIELDS]));
const frame = createFrame(7);
const { environment } = recipe;

/** Creates a height field over the whole map, without water or rivers. */
function createHeightField(getHeight: (column: number, row: number) => number, side = 33) {
  const samples = Array.from({ length: side * side }, (_, vertex) => [
    getHeight(vertex % side, Math.floor(vertex / side)),
    0.5,
    0,
    -1,
  ]);
  return new HeightField({
    area: getMapArea(frame),
    columns: side,
    rows: side,
    samples: Float32Array.from(samples.flat()),
  });
}

test.each([0, -17, 150])(
  "a point near a tile's corner maps to that tile when the west edge is at column %i",
  (west) => {
    const grid = { ...frame, west };
    for (const tile of [63, 124, 125, 700, 1301]) {
      for (let direction = 0; direction < 6; direction++) {
        expect(
          findNearestTile(grid, lerpPoint(getTileCentre(grid, tile), getTileEdge(grid, tile, direction)[0], 0.98)),
        ).toBe(tile);
      }
    }
  },
);

test('a ray intersects the ridge that occludes the terrain behind it', () => {
  const ridged = createHeightField((_, row) => (row === 16 ? 8 : 0));
  const ray = new Ray(new Vector3(30, 10, 30), new Vector3(0, -0.4, -1).normalize());
  expect(createHeightField(() => 0).intersect(ray)!.z).toBeCloseTo(5, 1);
  expect(Math.abs(ridged.intersect(ray)!.z - ridged.area.depth / 2)).toBeLessThan(1);
});

test('the terrain mesh is simplified where it is flat, and has no cracks', () => {
  const indices = createGroundGeometry(
    createHeightField((column, row) => Number(column === 14 && row === 14)).baked,
    0.01,
  ).index!.array;
  expect(indices.length / 3).toBeLessThan((2 * 32 * 32) / 4);
  const edges = new Set(
    [...indices].map((from, index) => `${from} ${indices[index % 3 === 2 ? index - 2 : index + 1]}`),
  );
  const isOnBoundary = (vertex: number) =>
    [vertex % 33, Math.floor(vertex / 33)].some((coordinate) => coordinate % 32 === 0);
  const unpairedEdges = [...edges]
    .map((edge) => edge.split(' ').map(Number))
    .filter(([from, to]) => !edges.has(`${to} ${from}`));
  expect(unpairedEdges.filter((ends) => !ends.every(isOnBoundary))).toEqual([]);
});

test('tree density follows canopy cover and is reduced to fit the triangle budget', () => {
  const countConifers = (canopy: Uint8Array, triangles = Infinity) => {
    const data = { frame: { ...frame, fields: { ...frame.fields, canopy_cover: canopy } }, environment };
    return (
      placeDecorations(
        data,
        createHeightField(() => 0),
        40,
        triangles,
      ).placements.byShape.get('conifer')?.length ?? 0
    );
  };
  const canopy = frame.fields.canopy_cover;
  expect(countConifers(canopy.map(() => 0))).toBe(0);
  expect(countConifers(canopy.map((value) => value / 3))).toBeLessThan(0.6 * countConifers(canopy));
  expect(countConifers(canopy, 25_000)).toBeLessThan(countConifers(canopy));
});

test("the data of unexplored tiles does not affect a player's render inputs", () => {
  const knowledge = Uint8Array.from(frame.biome, (_, tile) => (tile % frame.width < 30 ? 2 : 0));
  const other = createFrame(8);
  const mixByKnowledge = (explored, unexplored) =>
    explored.map((value, tile) => (knowledge[tile] ? value : unexplored[tile]));
  const mixAllByKnowledge = (explored, unexplored) =>
    Object.fromEntries(Object.keys(explored).map((key) => [key, mixByKnowledge(explored[key], unexplored[key])]));
  const altered = {
    ...frame,
    biome: mixByKnowledge(frame.biome, other.biome),
    cover: mixByKnowledge(frame.cover, other.cover),
    fields: mixAllByKnowledge(frame.fields, other.fields),
    landform: mixAllByKnowledge(frame.landform, other.landform),
  };
  const computeRenderInputs = (inputFrame) => {
    const data = { frame: inputFrame, environment, knowledge };
    const landform = maskUnexploredLandform(inputFrame, inputFrame.landform, knowledge);
    const { placements } = placeDecorations(
      data,
      createHeightField(() => 0),
      12,
      Infinity,
    );
    return [
      landform,
      computeLandTexels(inputFrame, landform, 'surface'),
      computeGroundTexels(data),
      computeCoverTexels(data),
      computeStateTexels(data),
      placements,
    ];
  };
  expect(altered.biome).not.toEqual(frame.biome);
  expect(computeRenderInputs(altered)).toEqual(computeRenderInputs(frame));
});
