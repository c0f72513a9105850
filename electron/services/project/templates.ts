import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import type { Template } from '@shared/api/rpc/app-calls';
import { ignoreMissingFile } from '../error-handling';
import { INSTALLED_PATHS } from '../directories';
import { isTextFile, walkDirectory } from './read-directory';
import type { NewFiles } from './write-directory';

interface TemplateFile {
  name: string;
  description: string;
  order: number;
  /** Maps a path in the project to its source path in the library. */
  takes?: Record<string, string>;
}

const getTemplateFile = (id: string): string => join(INSTALLED_PATHS.templates, id, 'template.json');

export const listBuiltinTemplates = (): (TemplateFile & { id: string })[] =>
  readdirSync(INSTALLED_PATHS.templates)
    .filter((id) => existsSync(getTemplateFile(id)))
    .map((id) => ({ id, ...(JSON.parse(readFileSync(getTemplateFile(id), 'utf8')) as TemplateFile) }))
    .sort((a, b) => a.order - b.order);

export function getBuiltinTemplate(id: string): TemplateFile {
  const templates = listBuiltinTemplates();
  const template = templates.find((candidate) => candidate.id === id);
  if (template) return template;
  throw new UserError(
    'unknown-template',
    `There is no template "${id}". Choose from: ${templates.map(({ id }) => id).join(', ')}.`,
  );
}

export const describeTemplates = (): Template[] =>
  listBuiltinTemplates().map(({ id, name, description }) => {
    const jpeg = ignoreMissingFile(() => readFileSync(join(INSTALLED_PATHS.templates, id, 'preview.jpg'), 'base64'));
    return { id, name, description, picture: jpeg ? `data:image/jpeg;base64,${jpeg}` : null };
  });

/**
 * Returns the files of template `id`: the library files that its `takes` lists, overridden by those in its `files`
 * directory.
 */
export function readTemplateFiles(id: string): NewFiles {
  const files: NewFiles = new Map();
  function addFiles(targetPath: string, sourcePath: string): void {
    if (statSync(sourcePath).isFile())
      files.set(targetPath, isTextFile(targetPath) ? readFileSync(sourcePath, 'utf8') : readFileSync(sourcePath));
    else
      walkDirectory(
        sourcePath,
        () => true,
        (path, file) => addFiles(targetPath + path, file),
      );
  }
  for (const [targetPath, sourcePath] of Object.entries(getBuiltinTemplate(id).takes ?? {}))
    addFiles(targetPath, join(INSTALLED_PATHS.library, sourcePath));
  const templateDirectory = join(INSTALLED_PATHS.templates, id, 'files');
  if (existsSync(templateDirectory)) addFiles('', templateDirectory);
  return files;
}
