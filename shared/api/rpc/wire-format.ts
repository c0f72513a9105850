import { Encoder } from 'cbor-x/index-no-eval';

const cbor = new Encoder({ useRecords: false, tagUint8Array: true, copyBuffers: true });

/** Typed arrays of at least this size are sent as separate packets, which the receiver can use without copying. */
const BULK_BYTES = 16 * 1024;
const BULK_ARRAY_TYPES = [Uint8Array, Uint16Array, Int16Array, Uint32Array, Float32Array];
/**
 * This prefix, followed by an index into `BULK_ARRAY_TYPES`, is the placeholder for a large array in a message's first
 * packet.
 */
const BULK_PLACEHOLDER_PREFIX = '\0#';

/**
 * cbor-x drops a string's leading byte order mark and renames a `__proto__` key, so such strings are prefixed with NUL.
 */
const escapeString = (text: string): string =>
  text[0] === '\uFEFF' || text[0] === '\0' || text === '__proto__' ? `\0${text}` : text;
const unescapeString = (text: string): string => (text[0] === '\0' ? text.slice(1) : text);

function mapLeaves(value: unknown, transform: (leaf: string | ArrayBufferView) => unknown): unknown {
  if (typeof value === 'string' || ArrayBuffer.isView(value)) return transform(value);
  if (typeof value !== 'object' || value === null) return value;
  const mapItems = <Item>(items: Iterable<Item>): Item[] =>
    Array.from(items, (item) => mapLeaves(item, transform) as Item);
  if (Array.isArray(value)) return mapItems(value);
  if (value instanceof Map) return new Map(mapItems(value));
  if (value instanceof Set) return new Set(mapItems(value));
  return Object.fromEntries(mapItems(Object.entries(value)));
}

const copyBytes = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength).slice();

/** Encodes `value`, which may contain plain data, maps, sets and typed arrays, as packets to send in order. */
export function encodeMessage(value: unknown): Uint8Array[] {
  const bulk: Uint8Array[] = [];
  const body = mapLeaves(value, (leaf) => {
    if (typeof leaf === 'string') return escapeString(leaf);
    const kind = BULK_ARRAY_TYPES.findIndex((Kind) => leaf instanceof Kind);
    if (kind < 0 || leaf.byteLength < BULK_BYTES) return leaf;
    bulk.push(copyBytes(leaf));
    return `${BULK_PLACEHOLDER_PREFIX}${kind}`;
  });
  return [cbor.encode([bulk.length, body]), ...bulk];
}

function decodeMessage(body: unknown, bulk: Uint8Array[]): unknown {
  return mapLeaves(body, (leaf) => {
    if (typeof leaf !== 'string') return leaf;
    if (!leaf.startsWith(BULK_PLACEHOLDER_PREFIX)) return unescapeString(leaf);
    const packet = bulk.shift()!;
    const { buffer } = packet.byteLength === packet.buffer.byteLength ? packet : copyBytes(packet);
    return new BULK_ARRAY_TYPES[Number(leaf.slice(BULK_PLACEHOLDER_PREFIX.length))](buffer as ArrayBuffer);
  });
}

/** Returns the function to call with each packet. It calls `onValue` once all packets of a value have arrived. */
export function createMessageDecoder(onValue: (value: unknown) => void): (packet: Uint8Array) => void {
  let header: [bulkCount: number, rest: unknown] | undefined;
  const bulk: Uint8Array[] = [];
  return (packet) => {
    if (header) bulk.push(packet);
    const [bulkCount, body] = (header ??= cbor.decode(packet) as [number, unknown]);
    if (bulk.length < bulkCount) return;
    header = undefined;
    onValue(decodeMessage(body, bulk.splice(0)));
  };
}
