import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { createTestGenerator, createTunedRecipe } from '../../../tests/support/generation';
import { mean } from '../../../tests/support/worlds';
import { readHeightmap } from './heightmap';

const generator = await createTestGenerator();
const GREYS = [0, 51, 204, 255];
const createPng = (data, options = {}) =>
  encode({ width: 2, height: 2, channels: 1, data: Uint8Array.from(data), ...options });

test.each([
  ['8-bit grey', createPng(GREYS)],
  ['16-bit grey', createPng([], { depth: 16, data: Uint16Array.from(GREYS, (grey) => grey * 257) })],
  [
    'grey with alpha',
    createPng(
      GREYS.flatMap((grey) => [grey, 255]),
      { channels: 2 },
    ),
  ],
  [
    'RGB',
    createPng(
      GREYS.flatMap((grey) => [grey, grey, grey]),
      { channels: 3 },
    ),
  ],
  [
    'RGBA',
    createPng(
      GREYS.flatMap((grey) => [grey, grey, grey, 255]),
      { channels: 4 },
    ),
  ],
  ['a palette', createPng([3, 2, 1, 0], { palette: GREYS.toReversed().map((grey) => [grey, grey, grey]) })],
])('%s gives the same heights', (_, bytes) => {
  expect([...readHeightmap(bytes, [-1000, 4000]).heightM]).toEqual([-1000, 0, 3000, 4000]);
});

test('an invalid heightmap is rejected with its file name and the cause', () => {
  const createReader = (bytes) => () => readHeightmap(bytes, [0, 1], 'hills.png');
  expect(createReader(new TextEncoder().encode('a text that is long enough to hold a header'))).toThrow(
    'hills.png is not a PNG',
  );
  expect(createReader(createPng(GREYS).slice(0, 45))).toThrow('hills.png is damaged');
  expect(createReader(createPng([0, 0, 0, 0, 90, 200, 0, 0, 0, 0, 0, 0], { channels: 3 }))).toThrow(
    'colour at pixel 1,0',
  );
  const huge = createPng(GREYS).slice();
  new DataView(huge.buffer).setUint32(16, 16_385);
  expect(createReader(huge)).toThrow('16385×2, past the limit of 16384×8192');
});

test('an image with more pixels than the sample limit is downsampled uniformly', () => {
  const [width, height] = [8192, 2048];
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height / 2; y++) data.fill(255, y * width, (y + 1 / 4) * width);
  const relief = readHeightmap(encode({ width, height, channels: 1, data }, { zlib: { level: 0 } }), [0, 1]);
  expect([relief.width, relief.height]).toEqual([5792, 1448]);
  expect(relief.heightM.indexOf(0)).toBe(relief.width / 4);
  expect(relief.heightM.lastIndexOf(1) + 1).toBe(relief.width * (relief.height / 2 - 1 + 1 / 4));
});

/** Returns the relief of low islands with depressions, in a deep sea. */
const createArchipelago = (width, height) => ({
  ...{ width, height },
  heightM: Float32Array.from({ length: width * height }, (_, pixel) => {
    const wave = Math.sin(((pixel % width) / width) * 44) * Math.sin((pixel / width / height) * 19);
    return wave > 0.2 ? 100 + ((pixel * 37) % 90) : -5000;
  }),
});

test("a heightmap of the world's size preserves every height and coastline", () => {
  const relief = createArchipelago(62, 40);
  const world = generator.generate(createTunedRecipe('earth', { relief }));
  expect([...world.landform.heightM]).toEqual([...relief.heightM]);
  expect([...world.isSea]).toEqual([...relief.heightM].map((metres) => Number(metres < 0)));
});

test.each([
  [620, 400],
  [124, 80],
  [93, 61],
  [40, 26],
])(
  'a heightmap of %i×%i preserves its land fraction when the sea depth far exceeds the land height',
  (width, height) => {
    const relief = createArchipelago(width, height);
    const getLandFraction = (heights) => mean(heights.map((metres) => Number(metres > 0)));
    expect(
      Math.abs(
        getLandFraction(generator.generate(createTunedRecipe('earth', { relief })).heightM) -
          getLandFraction(relief.heightM),
      ),
    ).toBeLessThan(0.03);
  },
);
