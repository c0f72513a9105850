import {
  Floats, Tiles, add, cosTurns, maxLanes, hypot, mix, mul, offset, oneMinus, linearStep, scale, sinTurns, smoothstep, splat,
  square, sub,
} from '../core';
import { computeBump, getEastOffset, getMaxNoiseFrequency, sampleFractalNoise, sampleGradientNoise, getMapX, getMapY, getSouthOffset } from './map-space';
import { crust, magma, tectonic_activity, uplift } from './slots';

@unmanaged
class Vortex {
  x: f32;
  y: f32;
  radius: f32;
}

/** The east-west elongation of a vortex. */
const VORTEX_ASPECT_RATIO: f32 = 1.7;

/**
 * Generates a gas giant's cloud decks: high zones and low belts, distorted by jet shear and rotated around oval
 * `vortices`.
 */
export function generateCloudBands(tiles: Tiles, rowStart: i32, rowEnd: i32, stream: u32, roughness: f32, vortices: Floats, vortexCount: i32, bandCount: i32): void {
  const maxFrequency = getMaxNoiseFrequency(tiles);
  // An integer wave count, so that a torus has no seam.
  const waveCount = <f32>((bandCount + 1) / 2);
  for (let row = rowStart; row < rowEnd; row++) {
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      let x = getMapX(tiles, column, row), y = splat(getMapY(tiles, row));
      let storm = splat(0);
      for (let index = 0; index < vortexCount; index++) {
        const vortex = changetype<Vortex>(changetype<usize>(vortices) + index * offsetof<Vortex>());
        const east = scale(getEastOffset(tiles, x, vortex.x), 1 / VORTEX_ASPECT_RATIO), south = getSouthOffset(tiles, y, vortex.y);
        const radii = scale(hypot(east, south), 1 / vortex.radius);
        const turns = scale(square(computeBump(radii, 2.4)), vortex.y < 0.5 ? 0.55 : -0.55);
        if (!v128.any_true(f32x4.gt(f32x4.abs(turns), splat(0)))) continue;
        const inVortex = f32x4.gt(f32x4.abs(turns), splat(0));
        const sine = v128.and(inVortex, sinTurns(turns)), versine = v128.and(inVortex, oneMinus(cosTurns(turns)));
        x = add(x, scale(add(mul(east, versine), mul(south, sine)), VORTEX_ASPECT_RATIO));
        y = add(y, sub(mul(south, versine), mul(east, sine)));
        storm = maxLanes(storm, smoothstep(radii, 1.15, 0.7));
      }

      const warpedY = add(y, scale(sampleGradientNoise(stream + 1, splat(0), y, 4), 0.07));
      const shear = square(cosTurns(scale(warpedY, waveCount)));
      const eddies = sampleFractalNoise(stream + 2, add(x, scale(sinTurns(scale(warpedY, waveCount)), 0.05)), y, 16, maxFrequency, 0.55);
      const phase = scale(add(warpedY, mul(scale(eddies, 0.04 * roughness), offset(shear, 0.25))), waveCount);
      const streaks = sampleFractalNoise(stream + 3, x, scale(y, 8), 2, maxFrequency / 8, 0.6);
      const strength = offset(scale(sampleGradientNoise(stream + 4, splat(0), y, 8), 0.5), 0.7);
      const deck = add(mul(sinTurns(phase), strength), scale(streaks, 0.3));
      const height = mix(deck, offset(scale(deck, 0.25), 1.1), storm);
      tiles.getFloats(crust).write(quad, scale(height, 0.5));
      tiles.getFloats(uplift).write(quad, linearStep(height, -1.6, 1.6));
      tiles.getFloats(magma).write(quad, linearStep(height, -0.2, -1));
      tiles.getFloats(tectonic_activity).write(quad, maxLanes(storm, scale(shear, 0.55)));
    }
  }
}
