import { parseTree, type Node } from 'jsonc-parser';
import type { JsonPath } from './json-value';
import { LENIENT_PARSE_OPTIONS, maskByteOrderMark } from './read-json';

/** Returns the syntax tree of `text`, which `readJson` must accept. */
export const parseSyntaxTree = (text: string): Node =>
  parseTree(maskByteOrderMark(text), undefined, LENIENT_PARSE_OPTIONS)!;

export const getNodeEnd = (node: Node): number => node.offset + node.length;

/** Returns the key of `property`, a node of type `property`. */
export const getPropertyKey = (property: Node): string => property.children![0].value as string;

const valuesByKey = new WeakMap<Node, Map<string, Node>>();

/**
 * Returns the value node of `key` in `object`. Paths are in Unicode NFC, so keys are also indexed by their normalized
 * form.
 */
function findPropertyValue(object: Node, key: string): Node | undefined {
  let values = valuesByKey.get(object);
  if (!values) {
    const pairs = object.children!.map((property) => [getPropertyKey(property), property.children![1]] as const);
    values = new Map([...pairs.map(([name, value]) => [name.normalize(), value] as const), ...pairs]);
    valuesByKey.set(object, values);
  }
  return values.get(key);
}

function findChildNode(node: Node | undefined, step: string | number): Node | undefined {
  if (typeof step === 'number') return node?.type === 'array' ? node.children![step] : undefined;
  return node?.type === 'object' ? findPropertyValue(node, step) : undefined;
}

export const findNodeAtPath = (root: Node, path: JsonPath): Node | undefined => path.reduce(findChildNode, root);

/**
 * Returns the key node of the property whose value is `node`, or `node` itself if it is an array element or the root.
 */
export const getKeyNode = (node: Node): Node => (node.parent?.type === 'property' ? node.parent.children![0] : node);
