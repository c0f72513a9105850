import { assertArgument, createTypeRule } from '../../../base/diagnostics/argument-checks';
import { UserError } from '../../../base/diagnostics/diagnostic';
import type { ObservationStore } from '../observation-store';
import { decodeStore, hasCompactSignature, MAGIC } from './store-binary';
import { storeFromJson } from './store-json';

/** Parses `saved` in either format: compact bytes, or JSON as a string or UTF-8 bytes. */
export function readHistory(saved: Uint8Array | ArrayBuffer | string): ObservationStore {
  assertArgument('saved', saved, createTypeRule('Uint8Array', 'ArrayBuffer', 'String'));
  if (typeof saved === 'string') {
    if (!saved.startsWith(MAGIC)) return storeFromJson(saved);
    throw new UserError('bad-argument', '`saved` is a compact history decoded as text; it must be passed as bytes.');
  }
  const bytes = new Uint8Array(saved);
  return hasCompactSignature(bytes) ? decodeStore(bytes) : storeFromJson(new TextDecoder().decode(bytes));
}
