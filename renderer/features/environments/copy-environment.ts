import type { EditBuilder } from '@shared/project/edit-builders/edit-builder';
import { isObject, composeMergePatches, type JsonObject } from '@shared/base/json/json-value';
import type { ResolvedPack } from '@shared/project/resolved-pack';
import type { Project } from '@shared/project/project';

/**
 * Adds to `edit` a copy of the environment directory `from` as `to`, including the changes made by the mods of `pack`.
 */
export function copyEnvironment(
  edit: EditBuilder,
  project: Project,
  pack: ResolvedPack,
  from: string,
  to: string,
): EditBuilder {
  for (const root of new Set(pack.stack.packLayers.map((stage) => stage.root))) {
    const source = `${root}worlds/${from}/`;
    for (const [path, text] of project.files) {
      if (!path.normalize('NFC').startsWith(source)) continue;
      const copy = `worlds/${to}/${path.normalize('NFC').slice(source.length)}`;
      const file = project.index.get(path);
      if (!file || edit.getText(copy) === undefined || !isObject(file.value)) edit.write(copy, text);
      else if (file.definition.listKey)
        edit.patchEntries(
          copy,
          file.entries.map(({ value }) => value as JsonObject & { id: string }),
        );
      else edit.write(copy, composeMergePatches(edit.get(copy, []), file.value));
    }
  }
  return edit;
}
