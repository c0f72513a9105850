// Keeps a pack's aliases pointing at existing ids when entities are renamed or deleted.
import type { EditBuilder } from '../../project/edit-builders/edit-builder';
import type { JsonPath } from '../../base/json/json-value';
import { getAliasKey } from '../../project/packs/aliases';
import type { Project } from '../../project/project';
import type { ReferenceKind } from '../../base/schema/schema-types';

export interface Alias {
  file: string;
  path: JsonPath;
  oldId: string;
  /** Empty for a removal. */
  newId: string;
}

/** Lists the aliases of `kind` that the project's local packs record. */
export const listLocalAliases = ({ packs }: Project, kind: ReferenceKind): Alias[] =>
  packs
    .filter(({ root }) => root === '')
    .flatMap(({ file, game }) =>
      [getAliasKey(kind), kind].flatMap((key) =>
        Object.entries(game.value.aliases[key] ?? {}).map(([oldId, newId]) => ({
          file,
          path: ['aliases', key, oldId],
          oldId,
          newId,
        })),
      ),
    );

export const listAliasesByTarget = (project: Project, { kind, id }: { kind: ReferenceKind; id: string }): Alias[] =>
  listLocalAliases(project, kind).filter(({ newId }) => newId === id);

export function redirectAliases(builder: EditBuilder, aliases: Alias[], newId: string): void {
  for (const { file, path } of aliases) builder.set(file, path, newId);
}
