/** An axis-aligned box as the inclusive minimum and maximum of each axis: [min0, max0, min1, max1, ...]. */
export type Box = number[];

/** The remaining search steps, so that pathological ranges cannot hang a check. */
export interface SearchBudget {
  steps: number;
}

/**
 * Returns whether `cover` intersects the interior of `box`. On an axis where `box` has zero width, touching is
 * sufficient.
 */
export function overlapsBox(cover: Box, box: Box): boolean {
  for (let low = 0; low < box.length; low += 2) {
    const high = low + 1;
    if (cover[low] > box[high] || cover[high] < box[low]) return false;
    if (box[low] < box[high] && (cover[low] === box[high] || cover[high] === box[low] || cover[low] === cover[high])) {
      return false;
    }
  }
  return true;
}

export function containsBox(outer: Box, inner: Box): boolean {
  for (let low = 0; low < inner.length; low += 2) {
    if (outer[low] > inner[low] || outer[low + 1] < inner[low + 1]) return false;
  }
  return true;
}

function computeCoveredFraction(cover: Box, box: Box): number {
  let fraction = 1;
  for (let low = 0; low < box.length; low += 2) {
    const width = box[low + 1] - box[low];
    if (width > 0) fraction *= (Math.min(cover[low + 1], box[low + 1]) - Math.max(cover[low], box[low])) / width;
  }
  return fraction;
}

/**
 * Returns a part of `box` that overlaps no cover and satisfies `isRelevant`, null if there is none, or undefined if
 * `budget` is exhausted. Each step subtracts the cover with the largest overlap and searches the remaining slabs.
 */
export function findUncoveredBox(
  box: Box,
  covers: Box[],
  budget: SearchBudget,
  isRelevant: (part: Box) => boolean = () => true,
): Box | null | undefined {
  const pending = [{ part: box, near: covers }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { part } = next;
    if (!isRelevant(part)) continue;
    if ((budget.steps -= next.near.length) < 0) return undefined;
    const near: Box[] = [];
    let largest: Box | undefined;
    let largestFraction = -1;
    for (const cover of next.near) {
      if (!overlapsBox(cover, part)) continue;
      near.push(cover);
      const fraction = computeCoveredFraction(cover, part);
      if (fraction > largestFraction) [largest, largestFraction] = [cover, fraction];
      if (fraction === 1) break;
    }
    if (!largest) return part;

    const remainder = [...part];
    for (let end = 0; end < remainder.length; end++) {
      if (end % 2 === 0 ? largest[end] <= remainder[end] : largest[end] >= remainder[end]) continue;
      pending.push({ part: remainder.with(end ^ 1, largest[end]), near });
      remainder[end] = largest[end];
    }
  }
  return null;
}

/**
 * Expands `hole` within `domain` until a cover bounds it on every side. Axes that can span the entire domain are
 * expanded first.
 */
export function expandUncoveredBox(hole: Box, covers: Box[], domain: Box): Box {
  let grown = hole;
  for (let low = 0; low < hole.length; low += 2) {
    const unbounded = grown.with(low, domain[low]).with(low + 1, domain[low + 1]);
    if (!covers.some((cover) => overlapsBox(cover, unbounded))) grown = unbounded;
  }
  for (let end = 0; end < hole.length; end++) {
    const extended = grown.with(end, domain[end]);
    const inner = end % 2 === 0 ? Math.max : Math.min;
    const limits = covers.filter((cover) => overlapsBox(cover, extended)).map((cover) => cover[end ^ 1]);
    grown = grown.with(end, inner(domain[end], ...limits));
  }
  return grown;
}

const BIN_COUNT = 64;

/**
 * A bitset index that finds the boxes that may overlap a given box. It tests 32 boxes per operation, to avoid comparing
 * thousands of boxes pairwise.
 */
export class BoxIndex {
  readonly #wordCount: number;
  /** For each box end and bin, a bitset of the boxes whose end lies in that bin or farther outward. */
  readonly #bitsets: Int32Array;

  constructor(
    private readonly boxes: Box[],
    private readonly domain: Box,
  ) {
    const wordCount = (this.#wordCount = Math.ceil(boxes.length / 32));
    const bitsets = (this.#bitsets = new Int32Array(domain.length * BIN_COUNT * wordCount));
    for (let end = 0; end < domain.length; end++) {
      boxes.forEach((box, index) => (bitsets[this.#getBitsetOffset(end, box[end]) + (index >> 5)] |= 1 << index));
      for (let word = (end * BIN_COUNT + 1) * wordCount; word < (end + 1) * BIN_COUNT * wordCount; word++) {
        bitsets[word] |= bitsets[word - wordCount];
      }
    }
  }

  /**
   * Calls `visit` for each box with an index below `count` that may touch `box`. Returns true as soon as `visit`
   * returns true, and otherwise false.
   */
  some(box: Box, count: number, visit: (index: number) => boolean): boolean {
    const rows = box.map((value, end) => this.#getBitsetOffset(end ^ 1, value));
    for (let word = 0; word * 32 < count; word++) {
      let bits = -1;
      for (let end = 0; end < rows.length && bits; end++) bits &= this.#bitsets[rows[end] + word];
      for (; bits; bits &= bits - 1) {
        const index = word * 32 + 31 - Math.clz32(bits & -bits);
        if (index < count && visit(index)) return true;
      }
    }
    return false;
  }

  /** Returns the index of the first box below `count` that contains `box`, or -1. */
  findFirstContaining(box: Box, count: number): number {
    let found = -1;
    // With minimum and maximum swapped, the overlap test becomes a containment test.
    const inverted = box.map((_, end) => box[end ^ 1]);
    this.some(inverted, count, (index) => containsBox(this.boxes[index], box) && (found = index) >= 0);
    return found;
  }

  #getBitsetOffset(end: number, value: number): number {
    const [low, high] = [this.domain[end & ~1], this.domain[end | 1]];
    const bin = Math.min(BIN_COUNT - 1, Math.floor((BIN_COUNT * (value - low)) / (high - low || 1)));
    return (end * BIN_COUNT + (end % 2 === 0 ? bin : BIN_COUNT - 1 - bin)) * this.#wordCount;
  }
}
