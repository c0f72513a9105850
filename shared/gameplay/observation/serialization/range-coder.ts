/** The symbol frequencies of each context sum to 2 ** `PROBABILITY_BITS`. */
const PROBABILITY_BITS = 12;
const SYMBOL_COUNT = 31;

const TOTAL_FREQUENCY = 1 << PROBABILITY_BITS;
/**
 * The number of array elements per context: one per symbol, plus one for the total frequency or the rebuild countdown.
 */
const STRIDE = SYMBOL_COUNT + 1;
const MAX_REBUILD_INTERVAL = 4096;

/**
 * An adaptive model of symbol probabilities per context. Its frequency tables are rebuilt periodically from the symbols
 * coded so far.
 */
export class ProbabilityModel {
  /** The cumulative frequency before each symbol, followed by the total. */
  private readonly starts: Uint16Array;
  /** The occurrence count of each symbol, followed by the number of symbols until the next rebuild. */
  private readonly counts: Int32Array;
  private readonly symbols: Uint8Array;

  constructor(contextCount: number) {
    this.starts = new Uint16Array(contextCount * STRIDE);
    this.counts = new Int32Array(contextCount * STRIDE);
    this.symbols = new Uint8Array(contextCount * TOTAL_FREQUENCY);
    for (let context = 0; context < contextCount; context++) {
      this.counts.set([4, 2, 2, 1, 1, 1, 1], context * STRIDE);
      this.rebuildTable(context);
    }
  }

  getCumulativeFrequency(context: number, symbol: number): number {
    return this.starts[context * STRIDE + symbol];
  }

  findSymbol(context: number, frequency: number): number {
    return this.symbols[(context << PROBABILITY_BITS) + (frequency & (TOTAL_FREQUENCY - 1))];
  }

  recordSymbol(context: number, symbol: number): void {
    this.counts[context * STRIDE + symbol]++;
    if (--this.counts[context * STRIDE + SYMBOL_COUNT] === 0) this.rebuildTable(context);
  }

  private rebuildTable(context: number): void {
    const { starts, counts } = this;
    const first = context * STRIDE;
    let total = 0;
    for (let symbol = 0; symbol < SYMBOL_COUNT; symbol++) total += counts[first + symbol];
    let cumulativeCount = 0;
    for (let symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
      cumulativeCount += counts[first + symbol];
      // Every symbol keeps a frequency of at least 1, so that it remains encodable.
      starts[first + symbol + 1] =
        symbol + 1 + Math.floor((cumulativeCount * (TOTAL_FREQUENCY - SYMBOL_COUNT)) / total);
      this.symbols.fill(
        symbol,
        context * TOTAL_FREQUENCY + starts[first + symbol],
        context * TOTAL_FREQUENCY + starts[first + symbol + 1],
      );
      if (total > 2 * MAX_REBUILD_INTERVAL) counts[first + symbol] >>= 1;
    }
    counts[first + SYMBOL_COUNT] = Math.min(MAX_REBUILD_INTERVAL, total);
  }
}

/**
 * The common interface of the encoder and decoder, so that the model is implemented once. The encoder writes and
 * returns `symbol`; the decoder ignores `symbol` and returns the decoded one.
 */
export interface RangeCoder {
  readonly isDecoding: boolean;
  codeSymbol(model: ProbabilityModel, context: number, symbol: number): number;
}

/** The maximum coder range. It is limited to 30 bits so that JavaScript engines can store it as an unboxed integer. */
const MAX_RANGE = 2 ** 30 - 1;
const TOP_BYTE_SHIFT = 22;
const MIN_RANGE = 1 << TOP_BYTE_SHIFT;

export class RangeWriter implements RangeCoder {
  readonly isDecoding = false;
  private low = 0;
  private range = MAX_RANGE;
  private bytes = new Uint8Array(1 << 16);
  private length = 0;

  codeSymbol(model: ProbabilityModel, context: number, symbol: number): number {
    const unit = this.range >> PROBABILITY_BITS;
    const start = model.getCumulativeFrequency(context, symbol);
    const low = (this.low + unit * start) | 0;
    if (low > MAX_RANGE) this.propagateCarry();
    this.low = low & MAX_RANGE;
    this.range = unit * (model.getCumulativeFrequency(context, symbol + 1) - start);
    for (; this.range < MIN_RANGE; this.range <<= 8) this.writeTopByte();
    model.recordSymbol(context, symbol);
    return symbol;
  }

  finish(): Uint8Array {
    for (let byte = 0; byte < 4; byte++) this.writeTopByte();
    return this.bytes.subarray(0, this.length);
  }

  private propagateCarry(): void {
    for (let index = this.length - 1; this.bytes[index]++ === 0xff; index--);
  }

  private writeTopByte(): void {
    if (this.length === this.bytes.length) {
      const full = this.bytes;
      (this.bytes = new Uint8Array(2 * full.length)).set(full);
    }
    this.bytes[this.length++] = this.low >> TOP_BYTE_SHIFT;
    this.low = (this.low << 8) & MAX_RANGE;
  }
}

export class RangeReader implements RangeCoder {
  readonly isDecoding = true;
  /** The offset of the encoded value within the current range. */
  private offset = 0;
  private range = MAX_RANGE;
  private position = 1;

  constructor(private readonly bytes: Uint8Array) {
    this.offset = bytes[0] >> 2;
    while (this.position < 4) this.readNextByte();
  }

  codeSymbol(model: ProbabilityModel, context: number): number {
    const unit = this.range >> PROBABILITY_BITS;
    const symbol = model.findSymbol(context, (this.offset / unit) | 0);
    const start = model.getCumulativeFrequency(context, symbol);
    this.offset -= unit * start;
    this.range = unit * (model.getCumulativeFrequency(context, symbol + 1) - start);
    for (; this.range < MIN_RANGE; this.range <<= 8) this.readNextByte();
    model.recordSymbol(context, symbol);
    return symbol;
  }

  private readNextByte(): void {
    // The 30-bit window is not byte-aligned, so each step combines the end of one byte with the start of the next.
    const pair = (this.bytes[this.position - 1] << 8) | this.bytes[this.position++];
    this.offset = (this.offset << 8) | ((pair >> 2) & 0xff);
  }
}

const ESCAPE = SYMBOL_COUNT - 1;
const DIGIT_BITS = 3;
const MAX_DIGITS = 8;

/** The number of leading model contexts that `codeCount` reserves for the digits of large counts. */
export const COUNT_CONTEXTS = 1;

/**
 * Encodes or decodes a non-negative, typically small `count`: as one symbol, or as an escape symbol followed by octal
 * digits.
 */
export function codeCount(coder: RangeCoder, model: ProbabilityModel, context: number, count: number): number {
  const symbol = coder.codeSymbol(model, context, count < ESCAPE ? count : ESCAPE);
  return symbol < ESCAPE ? symbol : ESCAPE + codeDigits(coder, model, count - ESCAPE);
}

function codeDigits(coder: RangeCoder, model: ProbabilityModel, count: number): number {
  let value = 0;
  for (let shift = 0; shift < MAX_DIGITS * DIGIT_BITS; shift += DIGIT_BITS) {
    const rest = count >> shift;
    // The lowest bit is set if another digit follows.
    const symbol = coder.codeSymbol(model, 0, ((rest & 7) << 1) | +(rest > 7));
    value |= ((symbol >> 1) & 7) << shift;
    if ((symbol & 1) === 0) break;
  }
  return value;
}
