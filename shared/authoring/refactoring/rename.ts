import { ENGINE_TAGS } from '../../content/tags/engine-tags';
import { UserError } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import type { Edit } from '../../base/text-edits/edit';
import { EditBuilder } from '../../project/edit-builders/edit-builder';
import { REFERENCE_KINDS } from '../../content/entities/kind-lookup';
import { findEnvironment } from '../../project/environments/environment-entry';
import { resolveAlias } from '../../project/packs/aliases';
import type { Project } from '../../project/project';
import { isReadOnlyPath, getPortabilityError } from '../../content/file-kinds/project-paths';
import { ID_PATTERN, type ReferenceKind } from '../../base/schema/schema-types';
import { listLocalAliases, redirectAliases } from './aliases';
import type { EntityName } from './entity-references';
import { listAssociatedFiles, findEntity, getNamedPathPrefix } from './occurrences';
import { assertFilesParsable, replaceOccurrences } from './rewriting';
import { replaceTextReferences, findTextReferences } from './text-references';

/** Returns the reason why `id` is invalid for a new entity of `kind`, or undefined if it is valid. */
export function getNewIdError(project: Project, kind: ReferenceKind, id: string): string | undefined {
  if (!new RegExp(ID_PATTERN, 'u').test(id)) return 'Use a name with no spaces and none of / \\ : * ? " < > |.';
  if (kind === 'system' && id.includes('.')) return 'Use a name with no dots.';
  const isFileName = REFERENCE_KINDS.get(kind)?.isFileName;
  const reason = isFileName ? getPortabilityError(id) : undefined;
  if (reason) return `That name is not portable: ${reason}.`;
  if (kind === 'environment' && id.toLowerCase() === 'collections') return 'That folder holds the collections.';
  const normalizeName = (name: string): string => (isFileName ? name.toLowerCase() : name).normalize();
  const existingName = [...project.getNames(kind)].find((name) => normalizeName(name) === normalizeName(id));
  if (existingName) return `There is already a ${kind.replace('-', ' ')} ${quoteText(existingName)}.`;
  const successor = project.packs
    .filter(({ root }) => root !== '')
    .map(({ game }) => resolveAlias(game.value.aliases, kind, id))
    .find((current) => current !== id);
  return (
    successor && `The id ${quoteText(id)} is reserved: the base pack has an alias from it to ${quoteText(successor)}.`
  );
}

/** Returns the reason why the entity `name` cannot be renamed, or undefined if it can. */
export function getRenameError(project: Project, name: EntityName): string | undefined {
  const { kind, id } = name;
  const { definingFiles, occurrences } = findEntity(project, name);
  if (kind === 'field') return `The system that simulates ${quoteText(id)} gives it that name.`;
  if ((kind === 'tag' && Object.hasOwn(ENGINE_TAGS, id)) || (kind === 'system' && definingFiles.length === 0))
    return `The simulation knows this ${kind} as ${quoteText(id)}, so it keeps that name.`;
  const bundlePath = [...definingFiles, ...occurrences.map(({ file }) => file.path)].find(isReadOnlyPath);
  return bundlePath && `${quoteText(id)} belongs to a bundle (${bundlePath}), so a mod cannot rename it.`;
}

function moveFiles(
  builder: EditBuilder,
  project: Project,
  kind: ReferenceKind,
  definingFile: string,
  id: string,
): void {
  const from = getNamedPathPrefix(kind, definingFile);
  const to = from.slice(0, from.lastIndexOf('/') + 1) + id;
  if (to === from) return;
  for (const path of listAssociatedFiles(project, kind, definingFile))
    builder.write(to + path.slice(from.length), builder.getText(path)!).delete(path);
}

/**
 * Returns the edit that renames the entity `name` to `id` in every file. Throws a `UserError` if it cannot be renamed.
 */
export function renameEntity(project: Project, name: EntityName, id: string): Edit {
  const { kind } = name;
  const label = `Rename ${kind.replace('-', ' ')} ${name.id} to ${id}`;
  if (id === name.id) return { label, changes: [] };
  const renameError = getRenameError(project, name);
  if (renameError) throw new UserError('cannot-rename', renameError);
  const matchesDirectoryName =
    kind === 'environment' && findEnvironment(project.environments, name.id)?.directory === id;
  const idError = matchesDirectoryName ? undefined : getNewIdError(project, kind, id);
  if (idError) throw new UserError('bad-id', idError);
  assertFilesParsable(project, 'rename');

  const entity = findEntity(project, name);
  const builder = new EditBuilder(project.files);
  replaceTextReferences(builder, findTextReferences(project, name, entity), id);
  replaceOccurrences(builder, entity.occurrences, id);
  redirectAliases(builder, entity.aliases, id);
  // An id that is in use again must not remain an alias of another id.
  for (const { file, path, oldId } of listLocalAliases(project, kind)) if (oldId === id) builder.prune(file, path, 1);
  for (const file of entity.definingFiles) moveFiles(builder, project, kind, file, id);
  return builder.build(label);
}
