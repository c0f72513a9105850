import {
  Floats, Tiles, add, isBelow, selectLanes, maxLanes, hypot, mix, mul, offset, oneMinus, clampNonNegative, linearStep, scale, smoothstep,
  splat, square,
} from '../core';
import { computeBump, getEastOffset, getMaxNoiseFrequency, sampleFractalNoise, sampleGradientNoise, getMapX, getMapY, getSouthOffset } from './map-space';
import { crust, magma, tectonic_activity, uplift } from './slots';

@unmanaged
class Crater {
  x: f32;
  y: f32;
  radius: f32;
}

/** The outer radius of a crater's ejecta blanket, in crater radii. */
const EJECTA_RADIUS: f32 = 2;
/** A crater whose radius exceeds this value has a flat floor and a central peak. */
const COMPLEX_RADIUS: f32 = 0.04;

/** Generates highlands and lava plains, then applies `craters` in order, so that later ones overlap earlier ones. */
export function generateCraterTerrain(tiles: Tiles, rowStart: i32, rowEnd: i32, stream: u32, roughness: f32, craters: Floats, craterCount: i32): void {
  const maxFrequency = getMaxNoiseFrequency(tiles);
  const ground = tiles.getFloats(crust), detailNoise = tiles.getFloats(uplift), fractures = tiles.getFloats(tectonic_activity);
  for (let row = rowStart; row < rowEnd; row++) {
    const y = splat(getMapY(tiles, row));
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      const x = getMapX(tiles, column, row);
      const highlands = sampleFractalNoise(stream + 1, x, y, 2, 8, 0.45);
      const canyon = mul(computeBump(sampleFractalNoise(stream + 2, x, y, 2, 16, 0.4), 0.06), smoothstep(highlands, 0.15, 0.45));
      ground.write(quad, add(scale(highlands, 0.5), scale(canyon, -0.3)));
      detailNoise.write(quad, scale(sampleFractalNoise(stream + 3, x, y, 16, maxFrequency, 0.55), roughness));
      fractures.write(quad, scale(canyon, 0.8));
      tiles.getFloats(magma).write(quad, linearStep(sampleGradientNoise(stream + 4, x, y, 2), 0, 0.6));
    }
    for (let index = 0; index < craterCount; index++) {
      applyCrater(tiles, row, changetype<Crater>(changetype<usize>(craters) + index * offsetof<Crater>()));
    }
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      const height = add(ground.read(quad), scale(detailNoise.read(quad), 0.1));
      ground.write(quad, height);
      detailNoise.write(quad, scale(linearStep(height, -1.5, 1.5), 2));
    }
  }
}

function applyCrater(tiles: Tiles, row: i32, crater: Crater): void {
  const south = getSouthOffset(tiles, splat(getMapY(tiles, row)), crater.y);
  const ejectaRadius = crater.radius * EJECTA_RADIUS;
  if (abs(f32x4.extract_lane(south, 0)) > ejectaRadius) return;
  const ground = tiles.getFloats(crust), detailNoise = tiles.getFloats(uplift), fractures = tiles.getFloats(tectonic_activity);
  const depth: f32 = 1.5 * Mathf.sqrt(crater.radius);
  const isComplex = crater.radius > COMPLEX_RADIUS;
  for (let column = 0; column < tiles.width; column += 4) {
    const east = getEastOffset(tiles, getMapX(tiles, column, row), crater.x);
    if (!v128.any_true(isBelow(f32x4.abs(east), ejectaRadius * 1.2))) continue;
    const quad = tiles.getQuad(column, row);
    const radii = mul(scale(hypot(east, south), 1 / crater.radius), offset(scale(detailNoise.read(quad), 0.12), 1));
    const bowl = isComplex ? add(smoothstep(radii, 0.62, 1), scale(computeBump(radii, 0.22), 0.6)) : square(radii);
    const ejecta = square(square(clampNonNegative(oneMinus(scale(offset(radii, -1), 1 / (EJECTA_RADIUS - 1.1))))));
    const profile = selectLanes(isBelow(radii, 1), offset(scale(bowl, 1.1), -0.65), scale(ejecta, 0.45));
    const levelled = mix(ground.read(quad), scale(ground.read(quad), 0.55), smoothstep(radii, 1, 0.6));
    ground.write(quad, add(levelled, scale(profile, depth)));
    fractures.write(quad, maxLanes(fractures.read(quad), scale(computeBump(offset(radii, -1), 0.3), 0.5)));
  }
}
