import { BufferAttribute, BufferGeometry } from 'three';
import type { HeightSamples } from '../height-field';

/** The side length of a mesh block, in cells. A nearly planar block is triangulated at a lower resolution. */
export const BLOCK_SIZE = 4;

function computeVertexPositions({ area, columns, rows, samples }: HeightSamples): Float32Array {
  const positions = new Float32Array(3 * columns * rows);
  for (let row = 0, vertex = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, vertex++) {
      positions[3 * vertex] = area.x + (area.width * column) / (columns - 1);
      positions[3 * vertex + 1] = samples[4 * vertex];
      positions[3 * vertex + 2] = area.z + (area.depth * row) / (rows - 1);
    }
  }
  return positions;
}

/** Returns whether the block at vertex `first` is within `tolerance` of the bilinear surface through its corners. */
function isSmoothBlock({ columns, samples }: HeightSamples, first: number, tolerance: number): boolean {
  const getHeight = (offsetX: number, offsetZ: number): number => samples[4 * (first + offsetZ * columns + offsetX)];
  for (let offsetZ = 0; offsetZ <= BLOCK_SIZE; offsetZ++) {
    const west = getHeight(0, 0) + ((getHeight(0, BLOCK_SIZE) - getHeight(0, 0)) * offsetZ) / BLOCK_SIZE;
    const east =
      getHeight(BLOCK_SIZE, 0) +
      ((getHeight(BLOCK_SIZE, BLOCK_SIZE) - getHeight(BLOCK_SIZE, 0)) * offsetZ) / BLOCK_SIZE;
    for (let offsetX = 0; offsetX <= BLOCK_SIZE; offsetX++) {
      if (Math.abs(west + ((east - west) * offsetX) / BLOCK_SIZE - getHeight(offsetX, offsetZ)) > tolerance)
        return false;
    }
  }
  return true;
}

/**
 * Returns an adaptive terrain mesh for `field`. Blocks that are within `tolerance` of a bilinear surface are coarse,
 * and all other blocks have full resolution.
 */
export function createGroundGeometry(field: HeightSamples, tolerance: number): BufferGeometry {
  const { columns, rows, samples } = field;
  const [blockColumnCount, blockRowCount] = [(columns - 1) / BLOCK_SIZE, (rows - 1) / BLOCK_SIZE];
  const getFirstVertex = (block: number): number =>
    BLOCK_SIZE * (Math.floor(block / blockColumnCount) * columns + (block % blockColumnCount));
  const smooth = Array.from({ length: blockColumnCount * blockRowCount }, (_, block) =>
    isSmoothBlock(field, getFirstVertex(block), tolerance),
  );
  const indices = new Uint32Array(6 * columns * rows);
  let count = 0;
  const addTriangle = (a: number, b: number, c: number): void => {
    indices[count++] = a;
    indices[count++] = b;
    indices[count++] = c;
  };
  const addQuad = (northWest: number, size: number): void => {
    const [northEast, southWest] = [northWest + size, northWest + size * columns];
    const southEast = southWest + size;
    // Splitting along the higher diagonal avoids jagged ridges.
    if (samples[4 * northWest] + samples[4 * southEast] > samples[4 * northEast] + samples[4 * southWest]) {
      addTriangle(northWest, southWest, southEast);
      addTriangle(northWest, southEast, northEast);
    } else {
      addTriangle(northWest, southWest, northEast);
      addTriangle(northEast, southWest, southEast);
    }
  };

  const sideSteps = [columns, 1, -columns, -1];
  smooth.forEach((isCoarse, block) => {
    const first = getFirstVertex(block);
    if (!isCoarse) {
      for (let cell = 0; cell < BLOCK_SIZE * BLOCK_SIZE; cell++)
        addQuad(first + Math.floor(cell / BLOCK_SIZE) * columns + (cell % BLOCK_SIZE), 1);
      return;
    }
    // The sides are ordered west, south, east, north. A side adjacent to a fine block or the mesh boundary keeps every
    // vertex, to avoid T-junction cracks.
    const column = block % blockColumnCount;
    const meetsCoarse = [
      column > 0 && smooth[block - 1],
      smooth[block + blockColumnCount],
      column < blockColumnCount - 1 && smooth[block + 1],
      smooth[block - blockColumnCount],
    ];
    if (meetsCoarse.every(Boolean)) return addQuad(first, BLOCK_SIZE);
    const centre = first + (BLOCK_SIZE / 2) * (columns + 1);
    let vertex = first;
    sideSteps.forEach((step, side) => {
      const stride = meetsCoarse[side] ? BLOCK_SIZE : 1;
      for (let offset = 0; offset < BLOCK_SIZE; offset += stride, vertex += stride * step)
        addTriangle(centre, vertex, vertex + stride * step);
    });
  });
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(computeVertexPositions(field), 3))
    .setIndex(new BufferAttribute(indices.subarray(0, count), 1));
}

/** Returns the four side walls, from the boundary of `ground` down to y = -`depth`. */
export function createSkirtGeometry(
  { columns, rows }: HeightSamples,
  ground: BufferGeometry,
  depth: number,
): BufferGeometry {
  const top = ground.getAttribute('position');
  const positions: number[] = [];
  const indices: number[] = [];
  let vertex = 0;
  for (const [step, length] of [
    [columns, rows],
    [1, columns],
    [-columns, rows],
    [-1, columns],
  ]) {
    for (let offset = 1; offset < length; offset++, vertex += step) {
      positions.push(top.getX(vertex), top.getY(vertex), top.getZ(vertex), top.getX(vertex), -depth, top.getZ(vertex));
    }
  }
  const count = positions.length / 3;
  for (let upper = 0; upper < count; upper += 2) {
    const next = (upper + 2) % count;
    indices.push(upper, upper + 1, next, next, upper + 1, next + 1);
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
    .setIndex(indices);
}
