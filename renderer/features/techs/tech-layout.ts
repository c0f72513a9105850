import { sortTechsTopologically, listPrerequisites } from '@shared/gameplay/techs/tech-graph';
import type { Tech } from '@shared/content/schemas/tech-schema';

export const CELL_SIZE = { width: 204, height: 72 };
export const CARD_SIZE = { width: 164, height: 58 };
/** The height of the era headings in screen pixels, independent of zoom. */
export const ERA_HEADING_HEIGHT = 22;
export const LANE_HEADING_HEIGHT = 30;

/** An interval of the graph along one axis. */
export interface Band<Key> {
  key: Key;
  start: number;
  size: number;
}

export interface TechLayout {
  eras: Band<number>[];
  pillars: Band<string>[];
  positions: Map<string, { x: number; y: number }>;
  width: number;
  height: number;
}

/** Returns the key of the band that contains `position`, or of the nearest band. */
export const findBandKey = <Key>(bands: Band<Key>[], position: number): Key =>
  (bands.findLast(({ start }) => start <= position) ?? bands[0]).key;

function stackBands<Key>(keys: Key[], getSize: (key: Key) => number): Band<Key>[] {
  let end = 0;
  return keys.map((key) => ({ key, size: getSize(key), start: (end += getSize(key)) - getSize(key) }));
}

/**
 * Positions `techs` with eras from left to right and pillars from top to bottom. Within an era, each tech is placed to
 * the right of its prerequisites, in the free row nearest to the mean row of its prerequisites in the same pillar.
 */
export function computeTechLayout(techs: readonly Tech[]): TechLayout {
  const ordered = [...new Set([...sortTechsTopologically(techs), ...techs])];
  const byId = new Map(techs.map((tech) => [tech.id, tech]));
  const cells = new Map<Tech, { column: number; row: number }>();
  const occupiedCells = new Set<string>();
  for (const tech of ordered) {
    const placed = listPrerequisites(tech)
      .map((id) => byId.get(id))
      .filter((prerequisite): prerequisite is Tech => !!prerequisite && cells.has(prerequisite));
    const column = Math.max(
      0,
      ...placed.map((prerequisite) => (prerequisite.era === tech.era ? cells.get(prerequisite)!.column + 1 : 0)),
    );
    const rows = placed
      .filter(({ pillar }) => pillar === tech.pillar)
      .map((prerequisite) => cells.get(prerequisite)!.row);
    const preferredRow = Math.round(rows.reduce((sum, row) => sum + row, 0) / (rows.length || 1));
    const getCellKey = (row: number): string => JSON.stringify([tech.pillar, tech.era, column, row]);
    let row = preferredRow;
    for (let step = 1; row < 0 || occupiedCells.has(getCellKey(row)); step++)
      row = preferredRow + (step % 2 ? -1 : 1) * Math.ceil(step / 2);
    occupiedCells.add(getCellKey(row));
    cells.set(tech, { column, row });
  }

  const countCells = (axis: 'column' | 'row', predicate: (tech: Tech) => boolean): number =>
    1 + Math.max(0, ...techs.filter(predicate).map((tech) => cells.get(tech)![axis]));
  // The layout has an empty era after the last used one, as a drop target.
  const eraCount = 1 + Math.max(2, ...techs.map(({ era }) => era));
  const eras = stackBands(
    Array.from({ length: eraCount }, (_, index) => index + 1),
    (era) => CELL_SIZE.width * countCells('column', (tech) => tech.era === era),
  );
  const pillars = stackBands(
    [...new Set(techs.map(({ pillar }) => pillar))],
    (pillar) => LANE_HEADING_HEIGHT + CELL_SIZE.height * countCells('row', (tech) => tech.pillar === pillar),
  );
  const positions = new Map(
    [...cells].map(([tech, { column, row }]) => [
      tech.id,
      {
        x: eras[tech.era - 1].start + column * CELL_SIZE.width + (CELL_SIZE.width - CARD_SIZE.width) / 2,
        y: pillars.find(({ key }) => key === tech.pillar)!.start + LANE_HEADING_HEIGHT + row * CELL_SIZE.height,
      },
    ]),
  );
  const sumBandSizes = (bands: Band<unknown>[]): number => bands.reduce((sum, { size }) => sum + size, 0);
  return { eras, pillars, positions, width: sumBandSizes(eras), height: sumBandSizes(pillars) };
}

/**
 * Returns the SVG path of a link from (`fromX`, `fromY`) to (`toX`, `toY`). The horizontal segment of a link that skips
 * columns is routed through the gap between two rows of cards.
 */
export function createLinkPath(fromX: number, fromY: number, toX: number, toY: number): string {
  const formatCurve = (x: number, y: number, endX: number, endY: number): string =>
    `C${(x + endX) / 2} ${y} ${(x + endX) / 2} ${endY} ${endX} ${endY}`;
  if (Math.abs(toX - fromX) < CELL_SIZE.width) return `M${fromX} ${fromY}${formatCurve(fromX, fromY, toX, toY)}`;
  const gutter = CELL_SIZE.width - CARD_SIZE.width;
  const gapY = fromY + (toY < fromY ? -0.5 : 0.5) * CELL_SIZE.height;
  return `M${fromX} ${fromY}${formatCurve(fromX, fromY, fromX + gutter, gapY)}H${toX - gutter}${formatCurve(toX - gutter, gapY, toX, toY)}`;
}
