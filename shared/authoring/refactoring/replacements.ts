import { findEnvironment } from '../../project/environments/environment-entry';
import type { Project } from '../../project/project';
import { isEntityDefinition } from './definitions';
import type { EntityName, Occurrence } from './entity-references';
import { isScopedKind, getVisibleScopes } from './name-scope';
import { findEntity } from './occurrences';

/**
 * Returns the key of the list that contains a definition, which distinguishes a plane from a world and a cover from a
 * biome.
 */
const getListKey = ({ reference }: Occurrence): unknown => reference.path[0];

function listCandidateIds(project: Project, name: EntityName): string[] {
  const { kind } = name;
  if (kind === 'environment') {
    const current = findEnvironment(project.environments, name.id);
    return project.environments.filter((other) => other !== current).map(({ id }) => id);
  }
  const { definitions } = findEntity(project, name);
  if (definitions.length === 0 || !isScopedKind(kind)) return [...project.getNames(kind)];

  const getScopes = ({ file }: Pick<Occurrence, 'file'>): string[] =>
    getVisibleScopes(project, kind, { path: file.path, defines: true });
  const [scopes, lists] = [new Set(definitions.flatMap(getScopes)), new Set(definitions.map(getListKey))];
  return project.index.all.flatMap((file) => {
    const sameListDefinitions = file.references.filter(
      (reference) =>
        reference.kind === kind &&
        lists.has(getListKey({ file, reference })) &&
        isEntityDefinition(project, { file, reference }),
    );
    return sameListDefinitions.length > 0 && getScopes({ file }).some((scope) => scopes.has(scope))
      ? sameListDefinitions.map((definition) => definition.name)
      : [];
  });
}

/**
 * Lists the ids that can replace the deleted entity `name`: those defined in the same type of list and in the same
 * scope.
 */
export const listReplacementIds = (project: Project, name: EntityName): string[] =>
  [...new Set(listCandidateIds(project, name))].filter((id) => id !== name.id).sort();
