import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runHexloom, runHexloomJson, createTemporaryDirectory } from '../support/cli';

const directory = createTemporaryDirectory();
const project = join(directory, 'project');
const WORLD = [project, '--size', '48x30', '--seed', '3'];
runHexloom('new', project);
afterAll(() => rmSync(directory, { recursive: true }));

const writeOverrides = (...biomes) =>
  writeFileSync(join(project, 'worlds/earth/biomes.json'), JSON.stringify({ biomes }));

test('a tile is explained with the line behind its biome, and the suggestion flips it', () => {
  const tile = runHexloomJson('simulate', ...WORLD, '--fields', 'biome').fields.biome.indexOf('tundra');
  const coordinate = `${tile % 48},${Math.floor(tile / 48)}`;
  const { biome, source, runner_up, suggestion } = runHexloomJson('explain', ...WORLD, '--tile', coordinate);
  expect(biome).toBe('tundra');
  expect(readFileSync(join(project, source.file), 'utf8').split('\n')[source.line - 1]).toContain('"tundra"');
  writeOverrides({ id: runner_up, climate: suggestion.climate, priority: suggestion.priority });
  expect(runHexloomJson('explain', ...WORLD, '--tile', coordinate).biome).toBe(runner_up);
});

test('a biome that never appears is explained', () => {
  writeOverrides({ id: 'furnace', climate: { temperature: [0.95, 1] } });
  const { status, stdout } = runHexloom('explain', ...WORLD, '--biome', 'furnace');
  expect(status).toBe(0);
  expect(stdout).toMatch(/outside this world's climate[^]*°C too low[^]*Set furnace's temperature/);
});

test.each([
  [['--tile', '48,0'], 1, '47,29'],
  [['--biome', 'tundr'], 1, 'did you mean `tundra`'],
  [['--biome', 'snow'], 1, 'is a runtime biome'],
  [['--tile', 'north'], 2, '40,12'],
  [[], 2, '--tile COL,ROW or --biome ID'],
])('%j is rejected', (args, exit, reason) => {
  const { status, stderr } = runHexloom('explain', ...WORLD, ...args);
  expect([status, stderr]).toEqual([exit, expect.stringContaining(reason)]);
});
