import type { Environment } from '@shared/content/worlds/environment';
import type { LensLayer, LensOverlay } from '@shared/gameplay/lenses/lens-layer';
import type { GridSize } from '@shared/base/hex/hex-layout';
import type { WorldFrame } from '@shared/content/worlds/world-frame';

/**
 * The fields that the 3D view reads for props, covers and effects. If a frame lacks one, its effect is disabled; for
 * example, no clouds are drawn without `cloud`.
 */
export const DECORATION_FIELDS = [
  'canopy_cover',
  'undergrowth',
  'fungi_network',
  'reef_health',
  'snow',
  'sea_ice',
  'cloud',
  'fire',
  'temperature',
] as const;

/** A path through tile centres, such as a scout's route. */
export interface SceneRoute {
  tiles: number[];
  color: string;
}

/** The input of the 3D view. Properties are compared by identity, so replace an array instead of mutating it. */
export interface SceneData {
  frame: WorldFrame;
  environment: Pick<Environment, 'biomes' | 'runtimeBiomes' | 'look'>;
  /** The lens layers in compositing order, from bottom to top. */
  layers?: LensLayer[];
  overlays?: LensOverlay[];
  routes?: SceneRoute[];
  /** The highlight mask. Tiles with a non-zero value are highlighted, and the rest are dimmed. */
  lit?: Uint8Array;
  /** The player's visibility of each tile: 0 unexplored (black), 1 in fog (dimmed), 2 visible. */
  knowledge?: Uint8Array;
  /** If true, the terrain below the lens layers is desaturated to indicate a recorded past state. */
  memory?: boolean;
}

/** The data sent to the render worker. Routes are excluded, because they are drawn in an SVG overlay. */
export type RenderData = Omit<SceneData, 'routes'> & { frame: GridSize };

/** Returns a copy of `frame` without snow, sea ice or other covers. */
export function removeCovers(frame: WorldFrame): WorldFrame {
  const { snow: _snow, sea_ice: _ice, ...fields } = frame.fields;
  return { ...frame, fields, cover: new Uint8Array(frame.cover.length) };
}

/** The content of a tile's tooltip. */
export interface TileDescription {
  title: string;
  color?: string;
  rows: { label: string; value: string }[];
  alerts?: string[];
}

/** A tool, such as a brush, that handles the left mouse button in the 3D view. */
export interface MapTool {
  label: string;
  /** The radius of the tool's outline around the pointer, in tiles. */
  radius?: number;
  /** Tiles to outline while the tool is active. */
  marked?: number[];
  down(tile: number): void;
  /** Called instead of `down` if the Alt key is pressed. */
  sample?(tile: number): void;
  /** Called for each tile entered while the button is pressed. */
  move?(tile: number): void;
  up?(): void;
  /** Called if Escape is pressed during a stroke. */
  cancel?(): void;
}
