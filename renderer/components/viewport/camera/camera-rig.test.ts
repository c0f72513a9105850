import { getTileCentre, getMapArea } from '@shared/base/hex/hex-layout';
import { expect, test } from 'vitest';
import { CameraRig } from './camera-rig';

const VIEW_SIZE = { width: 800, height: 600 };
const GRID = { width: 64, height: 40, topology: 'flat' };

function createRig(grid = GRID, viewSize = VIEW_SIZE) {
  const ownerDocument = new EventTarget();
  const element = Object.assign(new EventTarget(), { style: {}, ownerDocument, getRootNode: () => ownerDocument });
  const rig = new CameraRig(element, () => {});
  rig.resize(viewSize);
  setGrid(rig, grid);
  return rig;
}

function setGrid(rig, grid) {
  const cumulativeLandCounts = Uint32Array.from({ length: grid.width + 1 }, (_, column) => column);
  rig.setLand(grid, cumulativeLandCounts);
}

test.each([
  [800, 600],
  [300, 900],
  [1600, 300],
])('fitting shows every corner of the map in a view of %i by %i', (width, height) => {
  const rig = createRig(GRID, { width, height });
  rig.fitMap();
  const area = getMapArea(GRID);
  const corners = [area.x, area.x + area.width].flatMap((x) => [area.z, area.z + area.depth].map((z) => ({ x, z })));
  const offsets = corners
    .map((corner) => rig.cameraView.project(corner, 0))
    .flatMap(({ x, y }) => [Math.abs(x / width - 0.5), Math.abs(y / height - 0.5)]);
  expect(Math.max(...offsets)).toBeLessThan(0.5);
  expect(Math.max(...offsets)).toBeGreaterThan(0.35);
});

test('moving to a tile centres it in the view', () => {
  const rig = createRig();
  const tile = 13 * GRID.width + 20;
  rig.focusTile(tile, 30);
  const { x, y } = rig.cameraView.project(getTileCentre(GRID, tile), 0);
  expect([x, y]).toEqual([expect.closeTo(400), expect.closeTo(300)]);
  expect(rig.pose.distance).toBe(30);
});

test('zooming is reversible, and stops at a minimum and a maximum distance', () => {
  const rig = createRig();
  const getDistanceAfterZoom = (steps) => {
    rig.zoom(steps);
    return rig.pose.distance;
  };
  const initialDistance = rig.pose.distance;
  expect(getDistanceAfterZoom(2)).toBeLessThan(initialDistance);
  expect(getDistanceAfterZoom(-2)).toBeCloseTo(initialDistance);
  expect(getDistanceAfterZoom(100)).toBe(getDistanceAfterZoom(1));
  expect(getDistanceAfterZoom(-100)).toBe(getDistanceAfterZoom(-1));
});

test('panning stops at the edge of a flat map, and continues across the seam of a wrapping map', () => {
  const [flatX, wrappingX] = ['flat', 'cylinder'].map((topology) => {
    const rig = createRig({ ...GRID, topology });
    rig.focusTile(20 * GRID.width + 60, 20);
    for (let step = 0; step < 10; step++) rig.pan(0.5, 0);
    return rig.pose.x;
  });
  const { x, width } = getMapArea(GRID);
  expect(flatX).toBe(x + width);
  expect(wrappingX).toBeGreaterThan(x + width);
});

test('a change of map size keeps the same region in view', () => {
  const rig = createRig();
  rig.move({ x: 16, z: 10, distance: 30 });
  setGrid(rig, { ...GRID, width: 128, height: 80 });
  const { x, z, distance } = rig.pose;
  expect([x, z, distance]).toEqual([32, 20, 60].map((value) => expect.closeTo(value, 0)));
});
