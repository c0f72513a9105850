import { EditBuilder } from '../../shared/project/edit-builders/edit-builder';
import { applyReliefBrush } from '../../shared/authoring/maps/brushes';
import { addMap } from '../../shared/authoring/maps/map-edits';
import { ReliefWriter } from '../../shared/authoring/maps/relief-rows';
import { getDiagnostics } from '../../shared/authoring/checks/project-checks';
import { resolveRecipe } from '../../shared/project/recipes/resolve-recipe';
import { createTemplateProject } from '../support/builtin-content';
import { formatSizeLabel, SIZES, runBenchmark } from './bench';

const PATH = 'games/sandbox/maps/bench.json';

for (const { width, height } of SIZES) {
  const grid = { width, height, topology: 'cylinder' as const };
  const relief = {
    width,
    height,
    heightM: Float32Array.from({ length: width * height }, (_, tile) => (tile % 977) - 400),
  };
  let project = createTemplateProject();
  const map = { environment: 'earth', seed: 1, width, height, relief };
  project = project.with(addMap(new EditBuilder(project.files), PATH, map).build('').changes);
  const writer = new ReliefWriter(PATH, relief, true);

  await runBenchmark(`Brush dab to checked recipe, ${formatSizeLabel(grid)}`, {}, (run) => {
    const tiles = applyReliefBrush(grid, relief.heightM, (height >> 1) * width + 3 * run, 'raise', {
      radius: 6,
      strength: 0.4,
    });
    const rows = new Set(tiles.map((tile) => Math.floor(tile / width)));
    project = project.with(writer.write(new EditBuilder(project.files), rows).build('').changes);
    return [getDiagnostics(project), resolveRecipe(project, { map: 'bench' })];
  });
}
