import { findNodeAtOffset, getNodePath } from 'jsonc-parser';
import type { Diagnostic } from '../../base/diagnostics/diagnostic';
import { JsonDocument } from '../../base/json/json-document';
import type { JsonObject } from '../../base/json/json-value';
import { readJson } from '../../base/json/read-json';
import { stageBaseRenameFix } from './base-rename-fix';
import type { Project } from '../../project/project';
import type { Edit } from '../../base/text-edits/edit';
import { EditBuilder } from '../../project/edit-builders/edit-builder';

/** Returns the label of the quick fix for `diagnostic`, or undefined if it has none. */
export const getQuickFixTitle = ({ replacement }: Diagnostic): string | undefined =>
  replacement && `Change to ${replacement}`;

/**
 * Builds the edit that replaces the key or value at the start of `diagnostic` with its `replacement`. It edits the syntax
 * node and not the marked range, because the range of a multi-line value covers only its opening bracket.
 * `diagnostic` must come from `project` and have a quick fix.
 */
export function buildQuickFix(project: Project, diagnostic: Diagnostic): Edit {
  const { file, line, column } = diagnostic;
  const builder = new EditBuilder(project.files);
  const { tree, positions } = new JsonDocument(file, builder.getText(file)!);
  const node = findNodeAtOffset(tree!, positions.getOffset(line, column))!;
  const path = getNodePath(node);
  const replacement = diagnostic.replacement!;
  if (diagnostic.code === 'base-changed') stageBaseRenameFix(builder, project, diagnostic);
  else if (node.parent?.type !== 'property') builder.set(file, path, readJson(replacement));
  else if (node.parent.children![0] === node) builder.renameKey(file, path, readJson(replacement) as string);
  else {
    // The replacement of a property's value may continue with further properties, such as `"a", "b": true`.
    const properties = readJson(`{${JSON.stringify(path.at(-1))}: ${replacement}}`) as JsonObject;
    builder.setAll(
      file,
      Object.entries(properties).map(([key, value]) => ({ path: path.with(-1, key), value })),
    );
  }
  return builder.build(getQuickFixTitle(diagnostic)!);
}
