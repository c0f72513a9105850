import { getFileStartLocation, type Location } from '../../base/diagnostics/diagnostic';
import { getJsonChild, getValueAtPath } from '../../base/json/json-value';
import { TextPositions } from '../../base/json/text-position';
import type { Project } from '../../project/project';
import { getFileStem } from '../../content/file-kinds/project-paths';
import { getCanonicalName } from '../checks/reference-checks';
import { isEntityDefinition } from './definitions';
import type { EntityName, Occurrence } from './entity-references';
import { findEntity } from './occurrences';
import { findTextReferences, type TextReference } from './text-references';

export type { EntityName };

export interface Usage extends Location {
  /** The containing entity or file and the key, such as "taiga: extends". */
  label: string;
  role: 'definition' | 'override' | 'use';
}

export function describeUsage(project: Project, occurrence: Occurrence): Usage {
  const { file, reference } = occurrence;
  const entryId =
    typeof reference.path[1] === 'number'
      ? getJsonChild(getValueAtPath(file.value, reference.path.slice(0, 2)), 'id')
      : undefined;
  const key = reference.path
    .slice(0, reference.part === 'key' ? -1 : undefined)
    .findLast((step) => typeof step === 'string');
  const ownerLabel =
    typeof entryId === 'string' ? entryId : `${file.definition.title} of ${file.owner || 'the project'}`;
  return {
    ...file.locate(reference.path, reference.part),
    label: reference.declares ? ownerLabel : `${ownerLabel}: ${key}`,
    role: isEntityDefinition(project, occurrence) ? 'definition' : reference.declares ? 'override' : 'use',
  };
}

const describeTextReference = ({ files }: Project, { path, start, end }: TextReference): Usage => ({
  ...new TextPositions(path, files.get(path)!).locate(start, end - start),
  label: `${getFileStem(path)}: ${path.endsWith('.js') ? 'code' : 'tooltip'}`,
  role: 'use',
});

export function findReferences(project: Project, name: EntityName): Usage[] {
  const entity = findEntity(project, name);
  return [
    ...entity.occurrences.map((occurrence) => describeUsage(project, occurrence)),
    ...findTextReferences(project, name, entity).map((reference) => describeTextReference(project, reference)),
  ];
}

/** Returns the locations that define the entity `name`, followed by those that override it. */
export function findDefinitions(project: Project, name: EntityName): Location[] {
  const { definingFiles, definitions, occurrences } = findEntity(project, name);
  if (definingFiles.length > 0) return definingFiles.map(getFileStartLocation);
  const declarations = new Set([...definitions, ...occurrences.filter(({ reference }) => reference.declares)]);
  return Array.from(declarations, (occurrence) => describeUsage(project, occurrence));
}

/** Returns the entity whose name is at `line` and `column` of the file at `path`, with the range of that name. */
export function findEntityAtPosition(
  project: Project,
  path: string,
  line: number,
  column: number,
): (EntityName & Location) | undefined {
  const file = project.index.stalePaths.has(path) ? undefined : project.index.get(path);
  for (const reference of file?.references ?? []) {
    const location = file!.locate(reference.path, reference.part);
    if (location.line === line && location.column <= column && column <= location.endColumn)
      return { kind: reference.kind, id: getCanonicalName(reference), ...location };
  }
  return undefined;
}
