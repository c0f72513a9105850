import { Slot, Tiles } from '../core';
import { getEastColumn } from './cells';

declare const landShare: Slot, ridgeKm: Slot, airGates: Slot, seaGates: Slot;

/** The difference in ridge height between cells that halves the airflow across their shared face. */
const BLOCKING_KM: f32 = 0.7;

@inline function computeFaceTransmission(cells: Tiles, faceIndex: i32, cell: i32, adjacentCell: i32): void {
  const step = (cells.getFloats(ridgeKm)[cell] - cells.getFloats(ridgeKm)[adjacentCell]) / BLOCKING_KM;
  const land = max(cells.getFloats(landShare)[cell], cells.getFloats(landShare)[adjacentCell]);
  cells.getFloats(airGates)[faceIndex] = 1 / (1 + step * step);
  // Land keeps a transmission of at least 0.1, so that a land cell receives the adjacent sea's temperature anomaly.
  // Coastal tiles interpolate their sea temperature from land cells too.
  cells.getFloats(seaGates)[faceIndex] = 1 - 0.9 * land;
}

/** Computes the transmission factors for air and water across each cell's east and south faces. */
export function computeFaceTransmissions(cells: Tiles, rowStart: i32, rowEnd: i32): void {
  for (let row = rowStart; row < rowEnd; row++) {
    for (let column = 0; column < cells.width; column++) {
      const cell = row * cells.width + column;
      computeFaceTransmission(cells, 2 * cell, cell, row * cells.width + getEastColumn(cells, column));
      if (row < cells.height - 1) computeFaceTransmission(cells, 2 * cell + 1, cell, cell + cells.width);
    }
  }
}
