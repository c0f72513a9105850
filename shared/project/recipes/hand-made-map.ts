import { isErrorDiagnostic, UserError, type Diagnostic } from '../../base/diagnostics/diagnostic';
import { quoteText, getNameHint } from '../../base/diagnostics/suggest';
import { resolveAlias } from '../packs/aliases';
import type { ResolvedPack } from '../resolved-pack';
import type { ContentFile } from '../files/content-file';
import type { Project } from '../project';
import type { Relief, WorldRecipe } from '../../content/worlds/recipe';
import type { MapFile } from '../../content/schemas/map-schema';
import { decodeRelief, ReliefDecodeError } from './relief-text';

export interface Size {
  width: number;
  height: number;
}

export interface Pin {
  column: number;
  row: number;
  biome: string;
}

/** A parsed map file. `pins` is not filtered, so it may name biomes that no longer exist. */
export interface HandMadeMap extends Size {
  id: string;
  name: string;
  file: ContentFile;
  environment?: string;
  seed: number;
  relief?: Relief;
  pins: Pin[];
  /** The error from decoding the relief, if any. */
  reliefError?: Diagnostic;
}

export function parseSize(size: string): Size {
  const [width, height] = size.split('x').map(Number);
  return { width, height };
}

export const formatSize = ({ width, height }: Size): string => `${width}x${height}`;

function parseMap(file: ContentFile, raw: MapFile): HandMadeMap {
  const pins = Object.entries(raw.pins ?? {}).flatMap(([biome, hexes]) =>
    hexes.map((hex) => hex.split(',').map(Number)).map(([column, row]) => ({ column, row, biome })),
  );
  const { name = file.stem, environment, seed = 1 } = raw;
  const map: HandMadeMap = { id: file.stem, name, file, environment, seed, pins, ...parseSize(raw.size) };
  try {
    return { ...map, relief: raw.relief && decodeRelief(raw.relief) };
  } catch (error) {
    if (!(error instanceof ReliefDecodeError)) throw error;
    const location = file.locate(['relief', error.row]);
    return { ...map, reliefError: { severity: 'error', code: 'damaged-relief', message: error.message, ...location } };
  }
}

const mapByFile = new WeakMap<ContentFile, HandMadeMap>();

/** Returns the map in `file`, cached, or undefined if the file has no valid value. */
export function readMap(file: ContentFile): HandMadeMap | undefined {
  if (file.value && !mapByFile.has(file)) mapByFile.set(file, parseMap(file, file.getValueWithDefaults<MapFile>()!));
  return mapByFile.get(file);
}

/** Lists the map files of `pack` and its dependencies, in reverse load order. */
export const listMapFiles = (project: Project, pack: ResolvedPack): ContentFile[] =>
  pack.stack.chain
    .toReversed()
    .flatMap(({ root, directory }) =>
      project.index.listByKind('map').filter((file) => file.root === root && file.owner === directory),
    );

/**
 * Returns the map whose id or file path is `name`. Throws a `UserError` if there is no such map or its file has errors.
 */
export function findMap(project: Project, pack: ResolvedPack, name: string): HandMadeMap {
  const files = listMapFiles(project, pack);
  const normalizedPath = `/${name.replaceAll('\\', '/').replace(/^(\.{0,2}\/)+/, '')}`;
  const file =
    files.find(({ stem }) => stem === name) ??
    files.find(({ path }) => normalizedPath.endsWith(`/${path}`) || `/${path}`.endsWith(normalizedPath));
  if (!file) {
    const { hint } = getNameHint(
      name,
      files.map(({ stem }) => stem),
    );
    throw new UserError('unknown-map', `There is no map ${quoteText(name)}${hint}`);
  }
  const map = readMap(file);
  const errors = [...file.diagnostics.filter(isErrorDiagnostic), ...(map?.reliefError ? [map.reliefError] : [])];
  if (!map || errors.length > 0)
    throw new UserError('damaged-map', `${file.path} cannot be used. ${errors[0]?.message ?? ''}`, errors);
  return map;
}

/** Returns the indices on an axis of `newLength` tiles that `index` covers on an axis of `oldLength`: at least one. */
function listCoveredIndices(index: number, oldLength: number, newLength: number): number[] {
  const first = Math.floor((index * newLength) / oldLength);
  const length = Math.max(1, Math.floor(((index + 1) * newLength) / oldLength) - first);
  return Array.from({ length }, (_, step) => first + step);
}

/** Returns the pins that cover the same area at `newSize`. If several map to one tile, the last takes precedence. */
export const scalePins = (pins: Pin[], oldSize: Size, newSize: Size): Pin[] =>
  pins.flatMap(({ column: oldColumn, row: oldRow, biome }) => {
    const columns = listCoveredIndices(oldColumn, oldSize.width, newSize.width);
    return listCoveredIndices(oldRow, oldSize.height, newSize.height).flatMap((row) =>
      columns.map((column) => ({ column, row, biome })),
    );
  });

/**
 * Returns the relief and pins of `map` for a recipe of any size. Pins to biomes that `environment` lacks are skipped.
 */
export function getMapRecipeInputs(
  map: HandMadeMap,
  pack: ResolvedPack,
  { environment, width, height }: Pick<WorldRecipe, 'environment' | 'width' | 'height'>,
): Pick<WorldRecipe, 'relief' | 'pins'> {
  const biomeIds = new Set(environment.biomes.map(({ id }) => id));
  const usablePins = map.pins.flatMap(({ column, row, biome: storedId }) => {
    const biome = biomeIds.has(storedId) ? storedId : resolveAlias(pack.game.aliases, 'biome', storedId);
    return biomeIds.has(biome) && column < map.width && row < map.height ? [{ column, row, biome }] : [];
  });
  const pins = scalePins(usablePins, map, { width, height });
  return { relief: map.relief, pins: pins.map(({ column, row, biome }) => ({ tile: row * width + column, biome })) };
}
