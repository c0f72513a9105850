import { getDependencyPath } from '@shared/authoring/bundles/bundle-manifest';
import { exportBundle } from '@shared/authoring/bundles/export-bundle';
import { readBundle } from '@shared/authoring/bundles/read-bundle';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import { quoteText } from '@shared/base/diagnostics/suggest';
import { formatJson } from '@shared/base/text-edits/text-layout';
import { createPublishedSchemas, addSchemaPointer } from '@shared/content/file-kinds/published-schemas';
import { isJsonEqual } from '@shared/base/json/json-value';
import { Project } from '@shared/project/project';
import { FORMAT_VERSION } from '@shared/content/schemas/settings-schema';
import { readPackBundle } from './bundle-files';
import { archiveDrafts } from './project-records';
import { readTemplateFiles } from './templates';
import { type NewFiles, writeNewFiles } from './write-directory';

export const MOD_TEMPLATE = 'mod';

export interface NewProject {
  template: string;
  name: string;
  /** Whether the template's pack is given the project's name, and an id derived from it. */
  namesPack?: boolean;
  /** The paths of a mod's base bundles. If there are none, the mod depends on the sandbox template. */
  bases?: string[];
}

/** Writes a new project to `directory`, with the JSON Schemas and a `$schema` pointer in each file. */
export function writeProject(directory: string, files: NewFiles): void {
  const filesWithSchemas = [...files].map(
    ([path, content]) => [path, typeof content === 'string' ? addSchemaPointer(path, content) : content] as const,
  );
  writeNewFiles(directory, new Map([...filesWithSchemas, ...createPublishedSchemas()]));
  archiveDrafts(directory);
}

/**
 * Returns the zips at `bundlePaths`, keyed by their dependency path in a project. Throws if two bundles with different
 * content have the same dependency path.
 */
export function readDependencyFiles(bundlePaths: string[]): NewFiles {
  const bundles = bundlePaths.map((path) => ({ path, ...readPackBundle(path) }));
  return new Map(
    Array.from(
      Map.groupBy(bundles, ({ manifest }) => getDependencyPath(manifest)),
      ([zipPath, [first, ...duplicates]]) => {
        const conflicting = duplicates.find(({ manifest }) => !isJsonEqual(manifest.files, first.manifest.files));
        if (!conflicting) return [zipPath, first.bytes];
        const message = `${first.path} and ${conflicting.path} both contain ${quoteText(first.manifest.id)} ${first.manifest.version}, with different content. Pass only one of them.`;
        throw new UserError('duplicate-bundle', message);
      },
    ),
  );
}

function createSandboxDependency(): NewFiles {
  const texts = [...readTemplateFiles('sandbox')].filter(
    (file): file is [string, string] => typeof file[1] === 'string',
  );
  const project = new Project({ files: new Map(texts) });
  return new Map([[getDependencyPath(project.pack().game), exportBundle(project)]]);
}

const toSlug = (name: string): string =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-') ?? 'my';

function renamePack(files: NewFiles, name: string): NewFiles {
  const id = toSlug(name);
  return new Map(
    [...files].map(([path, content]) => [
      path.replace(/^games\/[^/]+/, `games/${id}`),
      /^games\/[^/]+\/game\.json$/.test(path) ? formatJson({ ...JSON.parse(String(content)), id, name }) : content,
    ]),
  );
}

function createModFiles(name: string, bases: string[]): NewFiles {
  const files = bases.length > 0 ? readDependencyFiles(bases) : createSandboxDependency();
  const manifests = [...files.values()].flatMap((zip) => readBundle(zip as Uint8Array).manifest ?? []);
  const slug = toSlug(name);
  const id = manifests.some((base) => base.id === slug) ? `${slug}-mod` : slug;
  const dependencies = Object.fromEntries(manifests.map((base) => [base.id, `^${base.version}`]));
  return files
    .set(`games/${id}/game.json`, formatJson({ id, name, version: '0.1.0', dependencies }))
    .set(`games/${id}/data/biomes.json`, formatJson({ biomes: [] }));
}

export function writeNewProject(directory: string, { template, name, namesPack, bases = [] }: NewProject): void {
  const builtinFiles = namesPack ? renamePack(readTemplateFiles(template), name) : readTemplateFiles(template);
  const files = new Map([...builtinFiles, ...(template === MOD_TEMPLATE ? createModFiles(name, bases) : [])]);
  const settings = JSON.parse(String(files.get('hexloom.json') ?? '{}')) as object;
  writeProject(directory, files.set('hexloom.json', formatJson({ format: FORMAT_VERSION, ...settings, name })));
}
