import { getNodeValue, type Node } from 'jsonc-parser';
import { isObject, isJsonEqual, type JsonObject, type JsonPath, type JsonValue } from '../json/json-value';
import { getNodeEnd, getPropertyKey, findNodeAtPath, parseSyntaxTree } from '../json/syntax-tree';
import { insertMembers, removeMembers, replaceNode, type Member } from './json-splices';
import { applySplices, type Splice } from './splice';
import { isEntryList, TextLayout } from './text-layout';

export interface Assignment {
  path: JsonPath;
  value: JsonValue;
}

/**
 * Applies `assignments` to `text`, creating missing parents. Their paths must not be nested in one another. Values that
 * are already equal keep their text and comments. The text is parsed once per pass, not once per assignment.
 */
export function setJsonValues(text: string, assignments: Assignment[]): string {
  let edited = text;
  for (let remaining = assignments; remaining.length > 0;) {
    const pass = new SplicePass(edited);
    remaining = remaining.filter((assignment) => !pass.assign(assignment));
    edited = applySplices(edited, pass.splices);
  }
  return edited;
}

/**
 * Collects non-conflicting splices for one parse of the text. Each method returns false if its change needs another
 * pass.
 */
class SplicePass {
  readonly splices: Splice[] = [];
  private readonly layout: TextLayout;
  private readonly root: Node;
  /**
   * The nodes that already have a splice. Splices in one container can overlap at its commas, so each node is changed
   * at most once per pass.
   */
  private readonly changedNodes = new Set<Node>();

  constructor(text: string) {
    this.layout = new TextLayout(text);
    this.root = parseSyntaxTree(text);
  }

  assign({ path, value }: Assignment): boolean {
    const node = findNodeAtPath(this.root, path);
    if (node) return this.update(node, value);
    const [parentPath, step] = [path.slice(0, -1), path.at(-1)!];
    const parent = findNodeAtPath(this.root, parentPath);
    const key = typeof step === 'string' ? step : undefined;
    if (parent?.type === (key === undefined ? 'array' : 'object'))
      return this.insert(parent, Infinity, [{ key, value }]);
    return this.assign({ path: parentPath, value: key === undefined ? [value] : { [key]: value } });
  }

  private update(node: Node, value: JsonValue): boolean {
    if (node.type === 'array' && Array.isArray(value)) return this.updateElements(node, value);
    if (node.type === 'object' && isObject(value) && !this.exceedsLineWidth(node, value))
      return this.updateProperties(node, value);
    return node.value === value || this.spliceOnce(node, () => [replaceNode(this.layout, node, value)]);
  }

  /**
   * Returns whether a one-line `object` without comments gains several keys in `value` and no longer fits on one line.
   */
  private exceedsLineWidth(object: Node, value: JsonObject): boolean {
    const gainsSeveral = Object.keys(value).length > object.children!.length + 1;
    const sourceText = gainsSeveral && this.layout.text.slice(object.offset, getNodeEnd(object));
    return sourceText && !/\n|\/\*/.test(sourceText) ? this.layout.formatValue(value, '').includes('\n') : false;
  }

  private updateProperties(object: Node, value: JsonObject): boolean {
    const missing = new Map(Object.entries(value));
    const removedProperties = new Set<Node>();
    let isComplete = true;
    for (const property of object.children!) {
      const key = missing.has(getPropertyKey(property))
        ? getPropertyKey(property)
        : getPropertyKey(property).normalize();
      if (missing.has(key)) isComplete = this.update(property.children![1], missing.get(key)!) && isComplete;
      else removedProperties.add(property);
      missing.delete(key);
    }
    const added = Array.from(missing, ([key, inner]) => ({ key, value: inner }));
    // Insertion precedes removal, so that new members copy the layout of the existing ones.
    if (added.length > 0) return this.insert(object, Infinity, added) && removedProperties.size === 0 && isComplete;
    return this.remove(object, removedProperties) && isComplete;
  }

  private updateElements(array: Node, values: JsonValue[]): boolean {
    const elements = array.children!;
    const minLength = Math.min(elements.length, values.length);
    let suffixLength = 0;
    while (
      suffixLength < minLength &&
      isJsonEqual(getNodeValue(elements.at(-1 - suffixLength)!), values.at(-1 - suffixLength))
    )
      suffixLength++;
    const prefixLength = minLength - suffixLength;
    const updated = elements
      .slice(0, prefixLength)
      .map((element, elementIndex) => this.update(element, values[elementIndex]));
    const added = values.slice(prefixLength, values.length - suffixLength).map((value) => ({ value }));
    const isResized =
      added.length > 0
        ? this.insert(array, prefixLength, added)
        : this.remove(array, new Set(elements.slice(prefixLength, elements.length - suffixLength)));
    return isResized && updated.every(Boolean);
  }

  private insert(container: Node, index: number, members: Member[]): boolean {
    // A top-level list is inserted empty and filled by the next pass, which puts each entry on its own line.
    const isList = ({ value }: Member): boolean =>
      container === this.root && container.type === 'object' && isEntryList(value);
    const initialMembers = members.map((member) => (isList(member) ? { ...member, value: [] } : member));
    return (
      this.spliceOnce(container, () => [insertMembers(this.layout, container, index, initialMembers)]) &&
      !members.some(isList)
    );
  }

  private remove(container: Node, members: Set<Node>): boolean {
    return members.size === 0 || this.spliceOnce(container, () => removeMembers(this.layout, container, members));
  }

  private spliceOnce(node: Node, splices: () => Splice[]): boolean {
    if (this.changedNodes.has(node)) return false;
    this.changedNodes.add(node);
    for (const splice of splices()) this.splices.push(splice);
    return true;
  }
}
