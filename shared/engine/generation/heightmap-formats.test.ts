import { describe, expect, test } from 'vitest';
import { COLOR_TYPES, encodePng } from '../../../tests/support/png';
import { readHeightmap } from './heightmap';

const DEPTHS = { grey: [1, 2, 4, 8, 16], rgb: [8, 16], indexed: [1, 2, 4, 8], greyAlpha: [8, 16], rgba: [8, 16] };
const FORMATS = Object.entries(DEPTHS).flatMap(([type, depths]) =>
  depths.flatMap((depth) => [false, true].map((interlaced) => ({ type, depth, interlaced }))),
);
/** Sizes at which rows end within a byte and some Adam7 passes are empty. */
const SIZES = [
  [3, 1],
  [1, 9],
  [13, 11],
  [16, 8],
];

/**
 * Returns an image with levels from 0 to `white`, in which the pixels of level `white` are transparent if
 * `hasTransparency`.
 */
function createImage({ type, depth, interlaced }, [width, height], hasTransparency = false) {
  const white = 2 ** depth - 1;
  const levels = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => ((x + y) % 3 === 0 ? white : (x * x * 7919 + y * 104_729) % (white + 1))),
  );
  const getAlpha = (level) => (hasTransparency && level === white ? 0 : white);
  const toSamples = {
    grey: (level) => [level],
    rgb: (level) => [level, level, level],
    indexed: (level) => [white - level],
    greyAlpha: (level) => [level, getAlpha(level)],
    rgba: (level) => [level, level, level, getAlpha(level)],
  }[type];
  const createReversedPalette = () =>
    Array.from({ length: white + 1 }, (_, index) => Array(3).fill(255 - (255 * index) / white));
  // A truecolour image may carry a palette as a suggestion for displays with few colours.
  const palette = type === 'indexed' ? createReversedPalette() : type.startsWith('rgb') ? [[9, 9, 9]] : undefined;
  const transparency = hasTransparency && { grey: [white], rgb: [white, white, white], indexed: [0] }[type];
  const pixels = levels.map((row) => row.map(toSamples));
  const bytes = encodePng({ pixels, colorType: COLOR_TYPES[type], depth, interlaced, palette, transparency });
  return { bytes, fractions: levels.flat().map((level) => level / white) };
}

const readHeights = (bytes, range) => [...readHeightmap(bytes, range, 'hills.png').heightM];
const createCloseToMatchers = (values) => values.map((value) => expect.closeTo(value, 2));

describe.each(FORMATS)('$type, $depth bits, interlaced: $interlaced', (format) => {
  test('each pixel has the height of its level', () => {
    for (const size of SIZES) {
      const { bytes, fractions } = createImage(format, size);
      expect(readHeights(bytes, [100, 5100])).toEqual(
        createCloseToMatchers(fractions.map((fraction) => 100 + 5000 * fraction)),
      );
    }
  });

  test.each([
    [-2000, -2000],
    [100, 0],
  ])('with black at %i m, a transparent pixel is sea at %i m', (blackM, seaM) => {
    const { bytes, fractions } = createImage(format, [13, 11], true);
    const expected = fractions.map((fraction) => (fraction === 1 ? seaM : blackM + (6000 - blackM) * fraction));
    expect(readHeights(bytes, [blackM, 6000])).toEqual(createCloseToMatchers(expected));
  });
});

test('a pixel is transparent below half opacity, whatever its colour', () => {
  const pixels = [
    [
      [255, 0, 255, 0],
      [255, 255, 255, 127],
      [255, 255, 255, 128],
    ],
  ];
  const bytes = encodePng({ pixels, colorType: COLOR_TYPES.rgba, depth: 8 });
  expect(readHeights(bytes, [-100, 900])).toEqual([-100, -100, 900]);
});

test('a truecolour key makes only the pixels that match all three samples transparent', () => {
  const pixels = [
    [
      [255, 0, 255],
      [255, 255, 255],
      [0, 0, 0],
    ],
  ];
  const bytes = encodePng({ pixels, colorType: COLOR_TYPES.rgb, depth: 8, transparency: [255, 0, 255] });
  expect(readHeights(bytes, [100, 900])).toEqual([0, 900, 100]);
});

test('an out-of-range palette index and a checksum mismatch are reported as a damaged file', () => {
  const pixels = [[[0], [3]]];
  const badIndex = encodePng({ pixels, colorType: COLOR_TYPES.indexed, depth: 2, palette: [[0, 0, 0]] });
  expect(() => readHeights(badIndex, [0, 1])).toThrow('hills.png is damaged');
  const badChecksum = encodePng({ pixels, colorType: COLOR_TYPES.grey, depth: 8 });
  badChecksum[badChecksum.length - 13] ^= 1;
  expect(() => readHeights(badChecksum, [0, 1])).toThrow('hills.png is damaged');
});
