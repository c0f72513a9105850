import type { Rng } from '../natura/random';
import type { Topology } from '../../base/hex/hex-grid';

// Generates the positions and sizes of a generator's features (plates, caves, islands, craters, vortices) as numeric
// records for its shape kernel. Map coordinates span 0 to 2 in x and 0 to 1 in y.

interface Point {
  x: number;
  y: number;
}

const getRandomInRange = (random: Rng, min: number, max: number): number => min + (max - min) * random();

function getDisplacement(from: Point, to: Point, topology: Topology): Point {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return { x: topology === 'flat' ? x : x - 2 * Math.round(x / 2), y: topology === 'torus' ? y - Math.round(y) : y };
}

const getLength = ({ x, y }: Point): number => Math.sqrt(x * x + y * y);

/** Returns `count` points by best-candidate sampling. A larger `candidateCount` gives a more uniform distribution. */
function scatterPoints(
  random: Rng,
  topology: Topology,
  count: number,
  candidateCount: number,
  margin: number,
): Point[] {
  const [marginX, marginY] = [topology === 'flat' ? margin : 0, topology === 'torus' ? 0 : margin];
  const points: Point[] = [];
  while (points.length < count) {
    let best = { point: { x: 0, y: 0 }, clearance: -1 };
    for (let candidate = 0; candidate < candidateCount; candidate++) {
      const point = {
        x: getRandomInRange(random, marginX, 2 - marginX),
        y: getRandomInRange(random, marginY, 1 - marginY),
      };
      const clearance = points.reduce(
        (min, other) => Math.min(min, getLength(getDisplacement(point, other, topology))),
        9,
      );
      if (clearance > best.clearance) best = { point, clearance };
    }
    points.push(best.point);
  }
  return points;
}

/** Returns a vector of `length` in a random direction. */
function createRandomVector(random: Rng, length: number): Point {
  const vector = { x: getRandomInRange(random, -1, 1), y: getRandomInRange(random, -1, 1) };
  const magnitude = getLength(vector);
  return magnitude > 1 || magnitude < 0.1
    ? createRandomVector(random, length)
    : { x: (vector.x * length) / magnitude, y: (vector.y * length) / magnitude };
}

const CONTINENTAL_FRACTION = 0.4;

export function generatePlates(random: Rng, topology: Topology, count: number): number[][] {
  const spacing = Math.sqrt(2 / count);
  return scatterPoints(random, topology, count, 6, 0.07).map(({ x, y }, index) => {
    // The first points are the most widely spaced, so they start separate continents. The last points fill gaps and
    // extend those continents.
    const isContinental =
      index < 0.75 * CONTINENTAL_FRACTION * count || index >= (1 - 0.25 * CONTINENTAL_FRACTION) * count;
    const drift = createRandomVector(random, getRandomInRange(random, 0.5, 1));
    const buoyancy = isContinental ? getRandomInRange(random, 0.7, 1.1) : getRandomInRange(random, -1.1, -0.6);
    return [x, y, drift.x, drift.y, buoyancy, spacing * getRandomInRange(random, 0, 0.25)];
  });
}

/** Returns the edges of the minimum spanning tree of `points`, plus some random short edges that create loops. */
function selectTunnels(random: Rng, topology: Topology, points: Point[]): [Point, Point][] {
  const pairs = points.flatMap((from, first) =>
    points
      .slice(0, first)
      .map((to, second) => ({ first, second, length: getLength(getDisplacement(from, to, topology)) })),
  );
  const maxLoopLength = 1.25 * Math.sqrt(2 / points.length);
  let componentByPoint = points.map((_, index) => index);
  return pairs
    .sort((a, b) => a.length - b.length)
    .flatMap(({ first, second, length }): [Point, Point][] => {
      const [firstComponent, secondComponent] = [componentByPoint[first], componentByPoint[second]];
      if (firstComponent === secondComponent && (length > maxLoopLength || random() > 0.4)) return [];
      componentByPoint = componentByPoint.map((component) =>
        component === secondComponent ? firstComponent : component,
      );
      return [[points[first], points[second]]];
    });
}

function generateCapsules(random: Rng, points: Point[], min: number, max: number): number[][] {
  const spacing = Math.sqrt(2 / points.length);
  return points.map(({ x, y }) => {
    const radius = spacing * (min + (max - min) * random() * random());
    const stretch = createRandomVector(random, Math.min(0.2, radius * getRandomInRange(random, 0.1, 0.9)));
    return [x, y, stretch.x, stretch.y, radius];
  });
}

export function generateCaves(random: Rng, topology: Topology, chambers: number): number[][] {
  const points = scatterPoints(random, topology, chambers, 24, 0.085);
  const spacing = Math.sqrt(2 / chambers);
  const tunnels = selectTunnels(random, topology, points).map(([from, to]) => {
    const displacement = getDisplacement(from, to, topology);
    return [
      from.x + displacement.x / 2,
      from.y + displacement.y / 2,
      displacement.x / 2,
      displacement.y / 2,
      spacing * getRandomInRange(random, 0.03, 0.06),
    ];
  });
  return [...generateCapsules(random, points, 0.2, 0.4), ...tunnels];
}

export const generateIslands = (random: Rng, topology: Topology, count: number): number[][] =>
  generateCapsules(random, scatterPoints(random, topology, count, 12, 0.08), 0.13, 0.48);

/**
 * Returns `count` craters as [x, y, radius], largest first. The number of craters above a given radius is inversely
 * proportional to the square of that radius, as on real planets.
 */
export const generateCraters = (random: Rng, count: number): number[][] =>
  Array.from({ length: count }, (_, rank) => [
    2 * random(),
    random(),
    0.19 / Math.sqrt(rank + getRandomInRange(random, 1, 2)),
  ]);

export const generateVortices = (random: Rng, topology: Topology, count: number): number[][] =>
  scatterPoints(random, topology, count, 4, 0.15).map(({ x, y }, rank) => [x, y, 0.07 / Math.sqrt(rank + 1)]);
