import type { Diagnostic } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import { getValueAtPath } from '../../base/json/json-value';
import { type Lens, findFreeLayerBit } from '../../content/schemas/lens-schema';
import { Traced, getTracedValues } from '../files/traced';
import { resolveLoadOrder } from './load-order';
import type { PackEntry } from './pack-entry';
import type { LayerBitReassignment } from './layer-bit-reassignment';

const LAYER_BITS_PATH = ['rendering', 'layer_bits'];

/** Returns the index in `chain` of the pack that sets the lens's `layer_bits`; -1 for a game's own lens. */
function findRequesterIndex({ contributions }: Traced<Lens>, chain: PackEntry[]): number {
  const lastContribution = contributions.findLast(({ patch }) => getValueAtPath(patch, LAYER_BITS_PATH) !== undefined);
  return lastContribution?.layer === 'mod' ? chain.findIndex(({ id }) => id === lastContribution.owner) : -1;
}

function replaceBit(lens: Lens, oldBit: number, newBit: number): Lens {
  const { layer_bits, data_sources, overlays } = lens.rendering;
  const replaceInPart = <Part extends { bit?: number }>(part: Part): Part =>
    part.bit === oldBit ? { ...part, bit: newBit } : part;
  return {
    ...lens,
    rendering: {
      ...lens.rendering,
      layer_bits: layer_bits.map((bit) => (bit === oldBit ? newBit : bit)),
      data_sources: data_sources.map(replaceInPart),
      overlays: overlays.map(replaceInPart),
    },
  };
}

/**
 * Assigns a free layer bit to each mod's lens whose requested bit an earlier pack in `chain` uses. A conflict inside
 * one pack, or between a local mod and its own dependencies, is not resolved, and is reported to the author as an
 * error.
 */
export function reassignLayerBits(
  lenses: Traced<Lens>[],
  chain: PackEntry[],
): { lenses: Traced<Lens>[]; reassignments: LayerBitReassignment[] } {
  const values = getTracedValues(lenses);
  const reassignments: LayerBitReassignment[] = [];
  const requesterIndexByBit = new Map<number, number>();
  const isAuthorError = (mod: PackEntry, earlierIndex: number): boolean =>
    mod.root === '' && (earlierIndex < 0 || resolveLoadOrder(chain, mod, []).chain.includes(chain[earlierIndex]));
  const requests = lenses
    .map((lens, lensIndex) => ({ lensIndex, requesterIndex: findRequesterIndex(lens, chain) }))
    .sort((a, b) => a.requesterIndex - b.requesterIndex);

  for (const { lensIndex, requesterIndex } of requests) {
    const { id, rendering } = lenses[lensIndex].value;
    for (const requestedBit of new Set(rendering.layer_bits)) {
      const earlierIndex = requesterIndexByBit.getOrInsert(requestedBit, requesterIndex);
      if (earlierIndex === requesterIndex || isAuthorError(chain[requesterIndex], earlierIndex)) continue;
      const assignedBit = findFreeLayerBit(values);
      if (assignedBit === undefined) continue;
      values[lensIndex] = replaceBit(values[lensIndex], requestedBit, assignedBit);
      reassignments.push({ mod: chain[requesterIndex].id, lens: id, requestedBit, assignedBit });
    }
  }
  return {
    lenses: lenses.map((lens, index) =>
      lens.value === values[index] ? lens : new Traced(values[index], lens.contributions),
    ),
    reassignments,
  };
}

export const describeLayerBitReassignments = (
  lenses: Traced<Lens>[],
  reassignments: LayerBitReassignment[],
): Diagnostic[] =>
  reassignments.map(({ mod, lens: lensId, requestedBit, assignedBit }) => {
    const conflictingLens = lenses.find(({ value }) => value.rendering.layer_bits.includes(requestedBit))!;
    const message = `The lens ${quoteText(lensId)} of the mod ${quoteText(mod)} has layer bit ${assignedBit} instead of ${requestedBit}, which the lens ${quoteText(conflictingLens.value.id)} uses earlier in the load order.`;
    const lens = lenses.find(({ value }) => value.id === lensId)!;
    return lens.diagnose('warning', 'lens-bit-reassigned', LAYER_BITS_PATH, message);
  });
