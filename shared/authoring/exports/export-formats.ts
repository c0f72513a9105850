import { defineExportFormat, type ExportFormatDefinition, type FormatOption } from './export-format';

export const EXPORT_FORMATS = [
  defineExportFormat({
    id: 'bundle',
    kind: 'zip',
    scope: 'pack',
    title: 'Game pack',
    description: 'A bundle with all that the pack uses, for games and modders.',
    extensions: ['zip'],
    options: ['previous'],
    write: async (project, selection) => (await import('./zip-outputs')).createBundleOutput(project, selection),
  }),
  defineExportFormat({
    id: 'environment',
    kind: 'zip',
    scope: 'environment',
    title: 'Environment',
    description: 'One environment, merged into a package that stands alone.',
    extensions: ['zip'],
    write: async (project, selection) => (await import('./zip-outputs')).createEnvironmentOutput(project, selection),
  }),
  defineExportFormat({
    id: 'tiled',
    kind: 'map',
    scope: 'world',
    title: 'Tiled map',
    description: 'A hex map with biome, river and cover layers, and its tileset.',
    extensions: ['tmj', 'tmx', 'json'],
    sidecarSuffixes: ['.tileset.png'],
    async write(world, { extension, sidecarNames: [tilesetName] }) {
      const [{ createTiledMap }, { toTmx }] = await Promise.all([import('./tiled-map'), import('./tmx')]);
      const { map, image } = createTiledMap(world, tilesetName);
      return { content: extension === 'tmx' ? toTmx(map) : `${JSON.stringify(map)}\n`, sidecars: [image] };
    },
  }),
  defineExportFormat({
    id: 'tiles',
    kind: 'map',
    scope: 'world',
    title: 'JSON tiles',
    description: 'Biome, height, depth and rivers of every hex, as plain arrays.',
    extensions: ['json'],
    options: ['fields'],
    write: async (world) => ({ content: (await import('./baked-world')).formatTilesJson(world) }),
  }),
  defineExportFormat({
    id: 'heightmap',
    kind: 'map',
    scope: 'world',
    title: 'Heightmap',
    description: 'A 16-bit grey PNG with one pixel a hex.',
    extensions: ['png'],
    options: ['heightRange'],
    async write({ frame }, options) {
      const { encodeHeightmapPng, getHeightRange } = await import('./baked-world');
      const heightRange = options.heightRange ?? getHeightRange(frame);
      return { content: encodeHeightmapPng(frame, heightRange), heightRange };
    },
  }),
];

export type ExportFormat = (typeof EXPORT_FORMATS)[number]['id'];

export const EXPORT_FORMAT_IDS: ExportFormat[] = EXPORT_FORMATS.map(({ id }) => id);

export const getExportFormat = (id: ExportFormat): ExportFormatDefinition =>
  EXPORT_FORMATS.find((format) => format.id === id)!;

export const listFormatsWithOption = (option: FormatOption): ExportFormat[] =>
  EXPORT_FORMATS.filter(({ options }) => options?.includes(option)).map(({ id }) => id);

export const acceptsOption = (id: ExportFormat, option: FormatOption): boolean =>
  listFormatsWithOption(option).includes(id);

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 999_950 ? `${(bytes / 1000).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
