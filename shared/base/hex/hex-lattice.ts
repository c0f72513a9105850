import { ROW_PITCH, STEPS } from './hex-layout';

/** Returns the distance from (`x`, `y`) to the ray from a tile's centre, the origin, in `direction`. */
export function getDistanceToRay(x: number, y: number, direction: number): number {
  const step = STEPS[direction];
  const projection = Math.max(0, x * step.x + y * step.z);
  return Math.hypot(x - projection * step.x, y - projection * step.z);
}

/** The position of a pixel relative to its three nearest tiles. Index 0 is the tile that contains the pixel. */
export interface LatticePixel {
  columns: number[];
  rows: number[];
  /** The barycentric weights of the three tiles, which sum to 1. */
  weights: number[];
  /** The distances in pixels to the edges shared with the second and third tiles. */
  edges: number[];
  /** The distances in pixels to the ray from the tile's centre in each direction. */
  spokes: number[];
}

/** Returns the pixels of the repeating pattern of a hex map image, which is one tile wide and two rows high. */
export function createHexLattice(hexWidth: number, rowHeight: number): LatticePixel[] {
  // Rounding to integer pixels distorts the hexagons slightly, so distances are measured as if they were regular.
  const regularRowHeight = hexWidth * ROW_PITCH;
  return Array.from({ length: hexWidth * rowHeight * 2 }, (_, pixel) => {
    const x = (pixel % hexWidth) + 0.5;
    const y = ((Math.floor(pixel / hexWidth) + 0.5) * regularRowHeight) / rowHeight;
    const nearest = [-1, 0, 1, 2]
      .flatMap((row) =>
        [-1, 0, 1].map((column) => {
          const [dx, dy] = [x - (column + 0.5 + (row & 1) / 2) * hexWidth, y - (row + 0.5) * regularRowHeight];
          return { column, row, dx, dy, squared: dx * dx + dy * dy };
        }),
      )
      .sort((a, b) => a.squared - b.squared)
      .slice(0, 3);
    const areas = nearest.map((_hex, corner) => {
      const [b, c] = [nearest[(corner + 1) % 3], nearest[(corner + 2) % 3]];
      return Math.abs(b.dx * c.dy - b.dy * c.dx);
    });
    const [containing] = nearest;
    return {
      columns: nearest.map(({ column }) => column),
      rows: nearest.map(({ row }) => row),
      weights: areas.map((area) => area / (areas[0] + areas[1] + areas[2])),
      edges: nearest.slice(1).map(({ squared }) => (squared - containing.squared) / (2 * hexWidth)),
      spokes: STEPS.map((_toward, direction) => getDistanceToRay(containing.dx, containing.dy, direction)),
    };
  });
}
