import type { Command } from 'commander';
import { addProjectOptions, openProject, type ProjectOptions } from '../project-options';
import { pluralizeCount, printResult, formatTable } from '../terminal';

const toSnakeCase = (key: string): string => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export default function defineResolveCommand(command: Command): void {
  addProjectOptions(command)
    .description('show an environment with its collections, overrides and mods merged')
    .action((path: string, options: ProjectOptions) => {
      const { environment, biomes, excluded, entry, pack } = openProject(path, options).environment(
        options.env,
        options.pack,
      );
      const { scripts, ...content } = environment;
      const sources = biomes.map((biome) => {
        const { file, line } = biome.definition!;
        return [biome.value.id, { file, line }] as const;
      });
      const result = {
        pack: pack.game.id,
        ...Object.fromEntries(Object.entries(content).map(([key, value]) => [toSnakeCase(key), value])),
        collections: entry.collections,
        excluded: excluded.map(({ value }) => value.id),
        scripts: scripts.map((script) => script.path),
        sources: Object.fromEntries(sources),
      };
      printResult(options, result, () => [
        `${environment.name} (${environment.id}) in ${pack.game.id}: ${pluralizeCount(biomes.length, 'biome')}`,
        '',
        ...formatTable(
          sources.map(([id, { file, line }], index) => [id, biomes[index].value.tags.join(' '), `${file}:${line}`]),
        ),
        ...(excluded.length > 0 ? ['', `Excluded: ${result.excluded.join(', ')}`] : []),
      ]);
    });
}
