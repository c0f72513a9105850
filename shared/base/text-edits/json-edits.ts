import type { Node } from 'jsonc-parser';
import type { JsonPath, JsonValue } from '../json/json-value';
import { getNodeEnd, getKeyNode, findNodeAtPath, parseSyntaxTree } from '../json/syntax-tree';
import { insertMembers, moveElement, removeMembers } from './json-splices';
import { setJsonValues } from './set-values';
import { applySplices } from './splice';
import { TextLayout } from './text-layout';

/** Replacement text for the string value at `path`, or for its property key. */
export interface StringReplacement {
  path: JsonPath;
  part: 'value' | 'key';
  text: string;
}

/** Applies `replacements` to `text`. All paths are resolved against the original text. */
export function replaceJsonStrings(text: string, replacements: StringReplacement[]): string {
  const root = parseSyntaxTree(text);
  const splices = replacements.flatMap(({ path, part, text: content }) => {
    const value = findNodeAtPath(root, path);
    const node = value && part === 'key' ? getKeyNode(value) : value;
    return node ? [{ start: node.offset, end: getNodeEnd(node), content: JSON.stringify(content) }] : [];
  });
  return applySplices(text, splices);
}

/** Removes the values at `paths` from `text`. All paths are resolved against the original text. */
export function removeJsonValues(text: string, paths: JsonPath[]): string {
  const root = parseSyntaxTree(text);
  const nodes = new Set(paths.flatMap((path) => (path.length > 0 && findNodeAtPath(root, path)) || []));
  const hasRemovedAncestor = ({ parent }: Node): boolean =>
    !!parent && (nodes.has(parent) || hasRemovedAncestor(parent));
  const byContainer = new Map<Node, Set<Node>>();
  for (const node of nodes) {
    const member = node.parent!.type === 'property' ? node.parent! : node;
    // The splice of a removed ancestor already preserves the comments of this member.
    if (!hasRemovedAncestor(node)) byContainer.getOrInsert(member.parent!, new Set()).add(member);
  }
  const layout = new TextLayout(text);
  const splices = [...byContainer].flatMap(([container, members]) => removeMembers(layout, container, members));
  return applySplices(text, splices);
}

/** Inserts `value` into the array at `path`, creating the array if it is missing. An `index` past the end appends. */
export function insertJsonValue(text: string, path: JsonPath, index: number, value: JsonValue): string {
  const array = findNodeAtPath(parseSyntaxTree(text), path);
  if (array?.type !== 'array') return setJsonValues(text, [{ path, value: [value] }]);
  return applySplices(text, [insertMembers(new TextLayout(text), array, index, [{ value }])]);
}

export function moveJsonValue(text: string, path: JsonPath, from: number, to: number): string {
  const array = findNodeAtPath(parseSyntaxTree(text), path);
  if (array?.type !== 'array' || !array.children![from]) return text;
  return applySplices(text, moveElement(new TextLayout(text), array, from, to));
}
