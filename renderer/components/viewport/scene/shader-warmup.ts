import { DECORATION_FIELDS, type RenderData } from '../scene-data';
import type { RenderRequest } from './scene-renderer';

/** Smaller than any valid map, so that the first real world is never treated as an edit of the warm-up scene. */
const grid = { width: 3, height: 3 };
const tileCount = grid.width * grid.height;
const createFilledBytes = (value: number): Uint8Array => new Uint8Array(tileCount).fill(value);

const data: RenderData = {
  frame: {
    ...grid,
    topology: 'flat',
    turn: 0,
    yearPhase: 0,
    landformKey: '',
    landform: {
      heightM: new Int16Array(tileCount),
      waterDepthM: new Uint16Array(tileCount),
      flowDirection: createFilledBytes(0),
      riverSize: createFilledBytes(0).fill(1, 0, 1),
    },
    biome: new Uint16Array(tileCount),
    cover: createFilledBytes(0),
    fields: Object.fromEntries(DECORATION_FIELDS.map((name) => [name, createFilledBytes(0)])),
    events: [{ turn: 0, system: '', kind: 'eruption', tile: 4, strength: 1 }],
    markers: [],
  },
  environment: { biomes: [], runtimeBiomes: [], look: { setting: 'surface', sky_color: '#fff', sun_color: '#fff' } },
};

const request: RenderRequest = {
  pose: { grid, x: 1.5, z: 1.5, distance: 12, tilt: 0.5, heading: 0, framing: 'free' },
  size: { width: 32, height: 32 },
  pixelRatio: 1,
  options: { grid: true, clouds: true, props: true },
  isPlaying: false,
  mode: 'idle',
};

/** A minimal scene. Rendering it precompiles the scene's shaders while the page is still loading. */
export const SHADER_WARMUP = { data, order: request };
