// Minimal text edits to JSON. jsonc-parser's `modify` is not used because it reformats adjacent lines, drops comments,
// and corrupts a one-line array when its last element is removed.
import type { Node } from 'jsonc-parser';
import { findComments } from '../json/comments';
import type { JsonValue } from '../json/json-value';
import { getNodeEnd } from '../json/syntax-tree';
import { createDeletion, createInsertion, applySplices, type Splice } from './splice';
import type { TextLayout } from './text-layout';

/** An array element or, if `key` is set, an object property. */
export interface Member {
  key?: string;
  value: JsonValue;
}

/** Formats the comments between `start` and `end` so that a token can follow them. */
function formatInlineComments(layout: TextLayout, start: number, end: number): string {
  return findComments(layout.text.slice(start, end))
    .map((comment) => comment + (comment.startsWith('//') ? layout.eol + layout.getIndent(start) : ' '))
    .join('');
}

/** Returns the splice that replaces `node` with `value`. Comments inside `node` are moved before the new value. */
export const replaceNode = (layout: TextLayout, node: Node, value: JsonValue): Splice => ({
  start: node.offset,
  end: getNodeEnd(node),
  content:
    formatInlineComments(layout, node.offset, getNodeEnd(node)) +
    layout.formatValue(value, layout.getIndent(node.offset)),
});

function formatMembers(layout: TextLayout, members: Member[], indent: string, separator: string): string {
  const formatKey = (key?: string): string => (key === undefined ? '' : `${JSON.stringify(key)}: `);
  return members.map(({ key, value }) => formatKey(key) + layout.formatValue(value, indent)).join(`,${separator}`);
}

/** Returns the splice that inserts `added` into the object or array `container`, before the member at `index`. */
export function insertMembers(layout: TextLayout, container: Node, index: number, added: Member[]): Splice {
  const members = container.children!;
  if (members.length === 0) return insertIntoEmptyContainer(layout, container, added);

  const neighbour = members[Math.min(index, members.length - 1)];
  const indent = layout.getIndent(neighbour.offset);
  const hasOwnLine = layout.isFirstOnLine(neighbour);
  const separator = hasOwnLine ? layout.eol + indent : ' ';
  const formatted = formatMembers(layout, added, indent, separator);
  if (index < members.length) return createInsertion(neighbour.offset, `${formatted},${separator}`);

  const trailingComma = layout.findFollowingComma(neighbour);
  const start = trailingComma < 0 ? getNodeEnd(neighbour) : trailingComma + 1;
  const comment = (hasOwnLine && layout.getLineTrailer(start)) || '';
  const content = comment + separator + formatted;
  return { start, end: start + comment.length, content: trailingComma < 0 ? `,${content}` : `${content},` };
}

function insertIntoEmptyContainer(layout: TextLayout, container: Node, added: Member[]): Splice {
  const [start, end] = [container.offset + 1, getNodeEnd(container) - 1];
  const inside = layout.text.slice(start, end);
  const outer = layout.getIndent(container.offset);
  const isListOfEntries = container.type === 'array' && typeof added[0].value === 'object';
  if (container.parent && !inside.includes('\n') && !isListOfEntries)
    return { start, end, content: inside.trim() + formatMembers(layout, added, outer, ' ') };

  const indent = outer + layout.indentUnit;
  const newLine = layout.eol + indent;
  const lines = newLine + formatMembers(layout, added, indent, newLine);
  return { start, end, content: inside.trimEnd() + lines + layout.eol + outer };
}

/**
 * Returns the splices that delete `member` and its comma, and its lines if they contain no other token. Its comments
 * are preserved. `isInTail` is true if no member remains after it.
 */
function deleteMember(layout: TextLayout, member: Node, isInTail: boolean): Splice[] {
  const { text } = layout;
  const comma = layout.findFollowingComma(member);
  const isCommaSeparated = comma >= 0 && text.slice(getNodeEnd(member), comma).trim() !== '';
  let [start, end] = [member.offset, comma < 0 || isCommaSeparated ? getNodeEnd(member) : comma + 1];

  const rest = layout.isFirstOnLine(member) ? layout.getLineTrailer(end) : undefined;
  let content: string;
  if (rest === undefined) {
    content = formatInlineComments(layout, start, end);
    if (!isInTail) while (text[end] === ' ') end++;
    else if (content === '') while (text[start - 1] === ' ') start--;
  } else {
    [start, end] = [layout.getLineStart(start), text.indexOf('\n', end + rest.length) + 1];
    content = findComments(text.slice(start, end))
      .map((comment) => layout.getIndent(member.offset) + comment + layout.eol)
      .join('');
  }
  return [{ start, end, content }, ...(isCommaSeparated ? [createDeletion(comma, comma + 1)] : [])];
}

/** Returns the splices that remove `removedMembers` from the object or array `container`. */
export function removeMembers(layout: TextLayout, container: Node, removedMembers: ReadonlySet<Node>): Splice[] {
  const members = container.children!;
  const lastRetainedIndex = members.findLastIndex((member) => !removedMembers.has(member));
  const splices = members.flatMap((member, memberIndex) =>
    removedMembers.has(member) ? deleteMember(layout, member, memberIndex > lastRetainedIndex) : [],
  );
  if (lastRetainedIndex < 0) {
    const [start, end] = [container.offset + 1, getNodeEnd(container) - 1];
    return applySplices(layout.text, splices, start, end).trim() === '' ? [createDeletion(start, end)] : splices;
  }
  const keepsLastComma = lastRetainedIndex === members.length - 1 || layout.findFollowingComma(members.at(-1)!) >= 0;
  const comma = layout.findFollowingComma(members[lastRetainedIndex]);
  return keepsLastComma ? splices : [...splices, createDeletion(comma, comma + 1)];
}

/**
 * Returns the splices that move an element of `array` from index `from` to `to`. If every element is on its own line,
 * trailing comments move with their elements.
 */
export function moveElement(layout: TextLayout, array: Node, from: number, to: number): Splice[] {
  const { text } = layout;
  const slots = array.children!.map((node) => {
    const after = text[getNodeEnd(node)] === ',' ? getNodeEnd(node) + 1 : getNodeEnd(node);
    return { node, after, comment: layout.findFollowingComma(node) < after ? layout.getLineTrailer(after) : undefined };
  });
  const carriesComments = slots.every(({ comment }) => comment !== undefined);
  const moved = slots.toSpliced(from, 1).toSpliced(to, 0, slots[from]);
  return slots.map(({ node, after, comment }, index): Splice => {
    const incoming = text.slice(moved[index].node.offset, getNodeEnd(moved[index].node));
    if (!carriesComments) return { start: node.offset, end: getNodeEnd(node), content: incoming };
    const content = incoming + text.slice(getNodeEnd(node), after) + moved[index].comment!;
    return { start: node.offset, end: after + comment!.length, content };
  });
}
