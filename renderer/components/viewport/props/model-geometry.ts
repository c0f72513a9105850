import { hashTile } from '@shared/base/hex/hex-layout';
import { Float32BufferAttribute, InstancedBufferGeometry, Vector3 } from 'three';
import { PAINTS, type Part } from './models';

/** The number of model copies per instance. */
export const BATCH = 32;

const UP = new Vector3(0, 1, 0);
const NORTH = new Vector3(0, 0, -1);

export const countTriangles = (parts: Part[]): number =>
  parts.reduce((sum, { sides, profile }) => {
    const bands = profile.slice(1).map(([radius], index) => Number(radius > 0) + Number(profile[index][0] > 0));
    return sum + sides * bands.reduce((total, band) => total + band);
  }, 0);

function revolveParts(parts: Part[]): { positions: number[]; paints: number[]; indices: number[] } {
  const [positions, paints, indices]: number[][] = [[], [], []];
  for (const { sides, profile, paint = 'own', lean = 0, at = [0, 0, 0], turn = 0, rough = 0 } of parts) {
    const rings = profile.map(([radius, y], level) => {
      const first = paints.length;
      for (let side = 0; side < (radius > 0 ? sides : 1); side++) {
        const jitter = (salt: number): number => 2 * rough * radius * (hashTile(paints.length, salt) - 0.5);
        const vertex = new Vector3(radius + jitter(0), y + jitter(1), 0)
          .applyAxisAngle(UP, (2 * Math.PI * (side + (rough > 0 ? level / 2 : 0))) / sides)
          .applyAxisAngle(NORTH, lean)
          .add(new Vector3(...at))
          .applyAxisAngle(UP, turn);
        positions.push(...vertex.toArray());
        paints.push(PAINTS.indexOf(paint));
      }
      return (side: number): number => first + (radius > 0 ? side % sides : 0);
    });
    rings.slice(1).forEach((upper, level) => {
      const lower = rings[level];
      for (let side = 0; side < sides; side++) {
        if (profile[level][0] > 0) indices.push(lower(side), lower(side + 1), upper(side));
        if (profile[level + 1][0] > 0) indices.push(lower(side + 1), upper(side + 1), upper(side));
      }
    });
  }
  return { positions, paints, indices };
}

/**
 * Returns a geometry with `BATCH` copies of `parts` at the origin. The `part` attribute holds each vertex's copy index
 * and paint index.
 */
export function createBatchGeometry(parts: Part[]): InstancedBufferGeometry {
  const { positions, paints, indices } = revolveParts(parts);
  const repeatPerCopy = (values: (copy: number) => number[]): number[] =>
    Array.from({ length: BATCH }, (_, copy) => values(copy)).flat();
  const copiedPositions = repeatPerCopy(() => positions);
  const copiedParts = repeatPerCopy((copy) => paints.flatMap((paint) => [copy, paint]));
  const geometry = new InstancedBufferGeometry();
  geometry.setAttribute('position', new Float32BufferAttribute(copiedPositions, 3));
  geometry.setAttribute('part', new Float32BufferAttribute(copiedParts, 2));
  geometry.setIndex(repeatPerCopy((copy) => indices.map((index) => index + copy * paints.length)));
  return geometry;
}
