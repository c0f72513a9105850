import type { Diagnostic } from '../../base/diagnostics/diagnostic';
import type { EditBuilder } from '../../project/edit-builders/edit-builder';
import { findComments } from '../../base/json/comments';
import {
  getJsonChild,
  isObject,
  composeMergePatches,
  type JsonObject,
  type JsonPath,
  type JsonValue,
} from '../../base/json/json-value';
import { getKeyNode, findNodeAtPath, parseSyntaxTree } from '../../base/json/syntax-tree';
import type { Project } from '../../project/project';
import { resolveAlias } from '../../project/packs/aliases';
import { raiseRangeLowerBound, getPackVersion } from '../../project/packs/load-order';

/** Returns one patch with the effect of `earlier` and then `later`, including their tag edits. */
function mergeOverrides(earlier: JsonObject, later: JsonObject): JsonObject {
  const getTags = (patch: JsonObject, key: string): string[] => (patch[key] ?? []) as string[];
  const earlierEdits = later.tags ? {} : earlier;
  const laterAdded = getTags(later, 'tags_add');
  const stillRemoved = getTags(earlierEdits, 'tags_remove').filter((tag) => !laterAdded.includes(tag));
  const tagEdits = {
    tags_add: [...getTags(earlierEdits, 'tags_add'), ...laterAdded],
    tags_remove: [...stillRemoved, ...getTags(later, 'tags_remove')],
  };
  const merged = composeMergePatches(earlier, later);
  for (const [key, tags] of Object.entries(tagEdits)) {
    if (tags.length > 0) merged[key] = [...new Set(tags)];
    else delete merged[key];
  }
  return merged;
}

function mergeValues(earlier: JsonValue, later: JsonValue): JsonValue {
  if (Array.isArray(earlier) && Array.isArray(later)) return [...new Set([...earlier, ...later])];
  return isObject(earlier) && isObject(later) ? mergeOverrides(earlier, later) : later;
}

/**
 * Replaces the sibling values at `paths` with one merged value at the earlier of the two, and returns its path. The
 * comments of the later one move in front of it.
 */
function mergeSiblings(builder: EditBuilder, file: string, paths: JsonPath[]): JsonPath {
  const getOffset = (path: JsonPath): number =>
    getKeyNode(findNodeAtPath(parseSyntaxTree(builder.getText(file)!), path)!).offset;
  const [earlierPath, laterPath] = paths.toSorted((a, b) => getOffset(a) - getOffset(b));
  const originalComments = findComments(builder.getText(file)!);
  const merged = mergeValues(builder.get(file, earlierPath)!, builder.get(file, laterPath)!);
  const text = builder.set(file, earlierPath, merged).remove(file, laterPath).getText(file)!;

  const remainingComments = new Set(findComments(text));
  const offset = getOffset(earlierPath);
  const lineStart = /(\r?\n[ \t]*)$/.exec(text.slice(0, offset))?.[0] ?? '\n';
  const movedComments = originalComments.filter((comment) => !remainingComments.has(comment));
  builder.write(file, text.slice(0, offset) + [...movedComments, text.slice(offset)].join(lineStart));
  return earlierPath;
}

function renameReference(
  builder: EditBuilder,
  file: string,
  path: JsonPath,
  part: 'key' | 'value',
  newId: string,
): void {
  const isEntryId = part === 'value' && path.at(-1) === 'id';
  const oldPath = isEntryId ? path.slice(0, -1) : path;
  const siblings = builder.get(file, oldPath.slice(0, -1));
  const duplicateStep = isEntryId
    ? (siblings as JsonValue[]).findIndex((entry) => getJsonChild(entry, 'id') === newId)
    : part === 'key' && Object.hasOwn(siblings as JsonObject, newId)
      ? newId
      : -1;
  const mergedPath =
    duplicateStep === -1 ? oldPath : mergeSiblings(builder, file, [oldPath, oldPath.with(-1, duplicateStep)]);
  builder.replaceStrings(file, [{ path: isEntryId ? [...mergedPath, 'id'] : mergedPath, part, text: newId }]);
}

/**
 * Stages the quick fix of a `base-changed` warning about a renamed id: the mod uses the new id, merged with any entry
 * that it has under that id, and requires the version of the base that has it.
 */
export function stageBaseRenameFix(builder: EditBuilder, project: Project, diagnostic: Diagnostic): void {
  const file = project.index.get(diagnostic.file)!;
  const newId = JSON.parse(diagnostic.replacement!) as string;
  const { kind, name, path, part } = file.references.find((reference) => {
    const { line, column } = file.locate(reference.path, reference.part);
    return line === diagnostic.line && column === diagnostic.column;
  })!;
  renameReference(builder, file.path, file.toTextPath(path), part, newId);

  for (const { entry: mod, stack } of project.localPacks) {
    if (!mod?.isMod || (file.path.startsWith('games/') && file.owner !== mod.directory)) continue;
    for (const base of stack.chain) {
      if (base.root === '' || resolveAlias(base.game.value.aliases, kind, name) === name) continue;
      const range = raiseRangeLowerBound(mod.game.value.dependencies[base.id] ?? '*', getPackVersion(base));
      builder.set(mod.file, ['dependencies', base.id], range);
    }
  }
}
