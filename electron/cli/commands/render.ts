import type { Command } from 'commander';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import { quoteText, getNameHint } from '@shared/base/diagnostics/suggest';
import { drawMap, getRowHeight, getDefaultHexWidth } from '@shared/authoring/exports/map-image';
import { drawImageOverlays } from '@shared/authoring/exports/image-overlays';
import { blendLayer } from '@shared/gameplay/lenses/flat-map';
import { isDerivedLens, lensFields } from '@shared/gameplay/lenses/lens-fields';
import { paintLayer, paintOverlays } from '@shared/gameplay/lenses/lens-painter';
import type { Lens } from '@shared/content/schemas/lens-schema';
import { LensView } from '@shared/gameplay/lenses/lens-view';
import { getFullHistorySpan, createWorldSource } from '@shared/gameplay/observation/full-history';
import type { ResolvedPack } from '@shared/project/resolved-pack';
import { getTracedValues } from '@shared/project/files/traced';
import type { LivingWorld } from '@shared/engine/simulation/living-world';
import { encodeRgbPng } from '../../services/export/png-encoder';
import { assertSafeOutputPath, writeOutput } from '../../services/export/write-output';
import { runWithWorld } from '../../services/simulation/headless-world';
import { createIntegerParser } from '../option-parsers';
import { openProject } from '../project-options';
import { printToStderr, printResult } from '../terminal';
import { addWorldOptions, listInputPaths, createWorldRun, type WorldOptions } from '../world-options';

const MAX_PIXEL_COUNT = 2 ** 27;

function findLens({ lenses }: ResolvedPack, id: string): Lens {
  const lens = lenses.find(({ value }) => value.id === id);
  if (lens) return lens.value;
  const { hint } = getNameHint(
    id,
    lenses.map(({ value }) => value.id),
  );
  throw new UserError('unknown-lens', `The pack has no lens ${quoteText(id)}${hint}`);
}

function createLensView(world: LivingWorld, lens: Lens): LensView {
  const missing = lensFields(lens).filter((field) => !world.field(field));
  if (missing.length > 0)
    printToStderr(`This world does not simulate ${missing.join(', ')}, so the lens cannot show that.`);
  if (isDerivedLens(lens)) {
    const { last } = getFullHistorySpan([lens], world.turn, {
      ...world.grid,
      turnsPerYear: world.environment.climate.turns_per_year,
    });
    if (last > world.turn) printToStderr(`This lens works from past turns, so it looks ahead to turn ${last}.`);
  }
  return new LensView(lens, createWorldSource(world, lens));
}

export default function defineRenderCommand(command: Command): void {
  addWorldOptions(command)
    .description('draw a map of a world, with no browser')
    .requiredOption('--out <file>', 'the PNG to write')
    .option('--lens <id>', 'draw the map through a lens')
    .option(
      '--hex-width <pixels>',
      'the size of a hex (default: what makes the picture about 2,000 wide)',
      createIntegerParser(2, 256),
    )
    .action(async (path: string, options: WorldOptions & { out: string; lens?: string; hexWidth?: number }) => {
      assertSafeOutputPath(options.out, listInputPaths(path, options));
      const project = openProject(path, options);
      const pack = project.pack(options.pack);
      const lens = options.lens === undefined ? undefined : findLens(pack, options.lens);
      const run = await createWorldRun(project, options);
      const hexWidth = options.hexWidth ?? getDefaultHexWidth(run.recipe.width);
      const [width, height] = [run.recipe.width * hexWidth, run.recipe.height * getRowHeight(hexWidth)];
      if (width * height > MAX_PIXEL_COUNT)
        command.error(
          `error: ${width}x${height} is over the limit of ${MAX_PIXEL_COUNT.toLocaleString('en-US')} pixels. Lower --hex-width.`,
        );

      await runWithWorld(run, (world) => {
        const view = lens && createLensView(world, lens);
        const layer = view && paintLayer(view, getTracedValues(pack.ramps));
        const recolor = layer && ((colors: Uint8ClampedArray): void => blendLayer(colors, layer));
        const image = drawMap(world.frame([]), world.environment, { hexWidth, recolor });
        if (view) drawImageOverlays(image, world.grid, paintOverlays(view));
        const { path: out } = writeOutput(options.out, encodeRgbPng(image));
        printResult(options, { out, width, height, hash: world.hash() }, () => [
          `Drew ${out}, ${width}x${height} pixels.`,
        ]);
      });
    });
}
