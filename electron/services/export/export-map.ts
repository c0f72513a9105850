import { basename, extname } from 'node:path';
import type { MapFormat } from '@shared/authoring/exports/export-format';
import { type ExportFormat, getExportFormat } from '@shared/authoring/exports/export-formats';
import { readTileValues } from '@shared/authoring/exports/tile-values';
import type { ExportReport } from '@shared/api/rpc/export-calls';
import type { Range } from '@shared/base/schema/schema-types';
import { runWithWorld, type WorldRun } from '../simulation/headless-world';
import { listOutputPaths } from './output-paths';
import { writeOutput } from './write-output';

export interface MapRequest {
  format: ExportFormat;
  out: string;
  /** For JSON tiles: additional fields to include. */
  fields?: string[];
  /** For a heightmap: the heights in metres at black and white. The default is the world's height range. */
  heightRange?: Range;
}

/** Simulates `run`, and writes its last turn in `format`, which must be a map format. */
export const exportMap = (
  run: WorldRun,
  { format, out, fields = [], heightRange }: MapRequest,
): Promise<ExportReport> =>
  runWithWorld(run, async (simulated) => {
    const { environment, seed } = run.recipe;
    const world = {
      frame: simulated.frame([]),
      environment,
      seed,
      hash: simulated.hash(),
      fields: readTileValues(simulated, fields),
    };
    const [, ...sidecarPaths] = listOutputPaths(format, out);
    const output = await (getExportFormat(format) as MapFormat).write(world, {
      extension: extname(out).slice(1).toLowerCase(),
      sidecarNames: sidecarPaths.map((path) => basename(path)),
      heightRange,
    });
    // The sidecar files are written first, so that `out` never refers to a file that failed to be written.
    const sidecarFiles = (output.sidecars ?? []).map((content, index) => writeOutput(sidecarPaths[index], content));
    return {
      written: [writeOutput(out, output.content), ...sidecarFiles],
      worlds: [{ id: environment.id, hash: world.hash }],
      changes: [],
      heightRange: output.heightRange,
    };
  });
