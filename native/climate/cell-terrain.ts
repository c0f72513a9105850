import { Slot, Tiles } from '../core';

declare const heightM: Slot, isSea: Slot, landShare: Slot, groundKm: Slot, ridgeKm: Slot;

/**
 * Computes each cell's land fraction, mean elevation and ridge height from 9 to 25 tile samples, regardless of map
 * size.
 */
export function computeCellTerrain(cells: Tiles, rowStart: i32, rowEnd: i32, tiles: Tiles): void {
  const height = tiles.getFloats(heightM), sea = tiles.getBytes(isSea);
  const samplesPerSide = min(max(tiles.width / cells.width, 3), 5), sampleCount = <f32>(samplesPerSide * samplesPerSide);
  const columnsPerSample = <f32>tiles.width / <f32>(cells.width * samplesPerSide);
  const rowsPerSample = <f32>tiles.height / <f32>(cells.height * samplesPerSide);
  for (let row = rowStart; row < rowEnd; row++) {
    for (let column = 0; column < cells.width; column++) {
      let land: f32 = 0, sumKm: f32 = 0, sumOfSquares: f32 = 0;
      for (let sampleRow = 0; sampleRow < samplesPerSide; sampleRow++) {
        const first = <i32>((<f32>(row * samplesPerSide + sampleRow) + 0.5) * rowsPerSample) * tiles.width;
        for (let sampleColumn = 0; sampleColumn < samplesPerSide; sampleColumn++) {
          const tile = first + <i32>((<f32>(column * samplesPerSide + sampleColumn) + 0.5) * columnsPerSample);
          if (sea[tile]) continue;
          const km = max<f32>(height[tile], 0) / 1000;
          land += 1;
          sumKm += km;
          sumOfSquares += km * km;
        }
      }
      const cell = row * cells.width + column, meanKm = sumKm / sampleCount;
      const standardDeviationKm = Mathf.sqrt(max<f32>(sumOfSquares / sampleCount - meanKm * meanKm, 0));
      cells.getFloats(landShare)[cell] = land / sampleCount;
      cells.getFloats(groundKm)[cell] = meanKm;
      cells.getFloats(ridgeKm)[cell] = meanKm + standardDeviationKm;
    }
  }
}

export function computeSeaFraction(cells: Tiles): f32 {
  let land: f32 = 0;
  for (let cell = 0; cell < cells.count; cell++) land += cells.getFloats(landShare)[cell];
  return 1 - land / <f32>cells.count;
}
