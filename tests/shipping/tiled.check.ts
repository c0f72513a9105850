import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { runHexloomJson } from '../support/cli';
import { createProjectOnDisk } from '../support/cli-project';
import { writeTree } from '../support/scratch';

const [WIDTH, HEIGHT] = [40, 26];
const WORLD = ['--size', `${WIDTH}x${HEIGHT}`];

/**
 * Returns the colour at the centre of each tile as Tiled draws `layer`. Tiled exits with 0 even without its tileset.
 */
function rasterizeLayer(map: string, layer: string): (string | null)[] {
  execFileSync('tmxrasterizer', ['--show-layer', layer, map, `${map}.png`], {
    env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' },
    stdio: 'pipe',
  });
  const { width, data } = decode(readFileSync(`${map}.png`));
  return Array.from({ length: WIDTH * HEIGHT }, (_, tile) => {
    const [column, row] = [tile % WIDTH, Math.floor(tile / WIDTH)];
    const offset = ((row * 48 + 32) * width + column * 56 + 28 + (row & 1) * 28) * 4;
    return data[offset + 3] ? `#${Buffer.from(data.subarray(offset, offset + 3)).toString('hex')}` : null;
  });
}

test.each(['tmj', 'tmx'])('Tiled draws every hex of a .%s map in its biome’s colour', (extension) => {
  const { project, resolvePath } = createProjectOnDisk();
  writeTree(project, { 'worlds/earth/biomes.json': '[{ "id": "desert", "name": "<Dunes> & \\"ergs\\"" }]' });
  const map = resolvePath(`my map.${extension}`);
  runHexloomJson('export', project, ...WORLD, '--format', 'tiled', '--out', map);
  runHexloomJson('export', project, ...WORLD, '--format', 'tiles', '--out', resolvePath('tiles.json'));
  const { tiles, biomes, covers } = JSON.parse(readFileSync(resolvePath('tiles.json'), 'utf8'));

  const expected = tiles.biome.map((index: number) => biomes[index].color);
  expect(new Set(expected).size).toBeGreaterThan(8);
  expect(rasterizeLayer(map, 'Biomes')).toEqual(expected);

  // The other layers are hidden by default, and `tmxrasterizer` does not draw hidden layers.
  writeTree(resolvePath(), {
    [`my map.${extension}`]: readFileSync(map, 'utf8')
      .replaceAll('"visible":false', '"visible":true')
      .replaceAll('visible="0"', ''),
  });
  expect(rasterizeLayer(map, 'Cover')).toEqual(
    tiles.cover.map((index: number | null) => (index === null ? null : covers[index].color)),
  );
  const rivers = rasterizeLayer(map, 'Rivers');
  const streams = [...rivers.keys()].filter(
    (tile) => tiles.river_size[tile] > 0 && tiles.water_depth[tile] === 0 && tiles.flow_direction[tile] !== null,
  );
  expect(streams.length).toBeGreaterThan(0);
  expect(streams.filter((tile) => !rivers[tile])).toEqual([]);
});
