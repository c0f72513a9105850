import { createTemplateProject } from '../support/builtin-content';

const SUFFIXES = ['b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j'];

/**
 * Returns files that make the sandbox ten times its size: nine more packs, each with its own world, biomes and lenses.
 */
function createSandboxCopies(): Record<string, string> {
  const sandbox = createTemplateProject();
  const { collections } = sandbox;
  const directories = ['sandbox', 'earth', ...collections.map(({ id }) => id)];
  const ids = ['earth-environment', ...directories, ...collections.flatMap(({ biomeIds }) => biomeIds)];
  const directoryPattern = new RegExp(`(?<=/)(${directories.join('|')})(?=/)|(?<=lenses/)\\w+`);
  const idPattern = new RegExp(`(?<=")(${ids.join('|')})(?="[^:])`, 'g');
  const copied = [...sandbox.files].filter(([path]) => directoryPattern.test(path));

  const copyFiles = (suffix: string) =>
    copied.map(([path, text]) => {
      const addSuffix = (name: string) => `${name}_${suffix}`;
      const renameLenses = (list: string) => list.replace(/(?<=")\w+(?=")/g, addSuffix);
      const renamed = path.startsWith('resources/') ? text : text.replace(idPattern, addSuffix);
      return [path.replace(directoryPattern, addSuffix), renamed.replace(/(?<="lenses": )\[".*?\]/, renameLenses)];
    });
  return Object.fromEntries(SUFFIXES.flatMap(copyFiles));
}

/** The benchmark projects. Each consists of a new sandbox project with `files` added. */
export const PROJECTS = [
  { name: 'sandbox', files: {} },
  { name: '10× sandbox', files: createSandboxCopies() },
];
