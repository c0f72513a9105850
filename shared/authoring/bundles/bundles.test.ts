import * as fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { UserError } from '../../base/diagnostics/diagnostic';
import { Project } from '../../project/project';
import { getDiagnostics } from '../checks/project-checks';
import { computeChecksum } from './bundle-manifest';
import { exportBundle, planEnvironment, writePlannedZip } from './export-bundle';
import { checkModelVersion, readBundle } from './read-bundle';

const project = createTemplateProject();
const bytes = exportBundle(project);
const entries = unzipSync(bytes);
const readEnvironment = (zip) => new Project(readBundle(zip)).environment().environment;

describe('export', () => {
  test('reopens as the same environment, with no diagnostics', () => {
    expect(getDiagnostics(new Project(readBundle(bytes)))).toEqual([]);
    expect(readEnvironment(bytes)).toEqual(project.environment().environment);
    expect(JSON.parse(strFromU8(entries['packages/earth-environment/biomes.json'])).biomes).toHaveLength(30);
  });

  test('produces identical bytes regardless of source formatting, and when re-exported', () => {
    const files = new Map(
      [...project.files].reverse().map(([path, text]) => [path, `\uFEFF// mine\r\n${text.replaceAll('\n', '\r\n')}`]),
    );
    expect(exportBundle(new Project({ files }))).toEqual(bytes);
    expect(exportBundle(new Project(readBundle(bytes)))).toEqual(bytes);
  });

  test('includes game data from nested directories', () => {
    const path = 'games/sandbox/data/units/naval/ships.json';
    const { files } = readBundle(
      exportBundle(createTemplateProject('sandbox', { [path]: '[1, 2, /* more to come */]' })),
    );
    expect(JSON.parse(files.get(path))).toEqual([1, 2]);
  });

  test('omits unused content and the references to it', () => {
    const manifest = JSON.parse(project.files.get('worlds/earth/manifest.json'));
    const projectWithUnusedFiles = createTemplateProject('sandbox', {
      'worlds/collections/secret/biomes.json': [
        { id: 'secret_a', name: 'A' },
        { id: 'secret_b', name: 'B' },
      ],
      'worlds/secret/manifest.json': { subscribes: ['secret'] },
      'worlds/earth/manifest.json': { ...manifest, excludes: ['secret_a'] },
      'worlds/earth/biomes.json': [
        { id: 'secret_b', color: '#ffffff' },
        { id: 'bog', yields: { peat: 2 } },
      ],
    });
    const zip = exportBundle(projectWithUnusedFiles);
    const all = Object.entries(unzipSync(zip))
      .map(([path, content]) => path + strFromU8(content))
      .join();
    expect(all).not.toMatch(/secret|lenses\/magic/);
    expect(readEnvironment(zip)).toEqual(projectWithUnusedFiles.environment().environment);
    expect(all).toContain('"peat": 2');
  });

  test('an environment package is self-contained', () => {
    expect(readEnvironment(writePlannedZip(planEnvironment(project)))).toEqual(project.environment().environment);
  });

  test('a project with errors is not exported', () => {
    expect(() => exportBundle(createTemplateProject('sandbox', { 'worlds/earth/biomes.json': '{' }))).toThrow(
      /an error/,
    );
  });
});

describe('an untrusted bundle', () => {
  const createZipWithEntries = (overrides) => zipSync({ ...entries, ...overrides });
  const createManifest = (overrides) =>
    strToU8(JSON.stringify({ ...JSON.parse(strFromU8(entries['bundle.json'])), ...overrides }));
  const createZipWithListedEntry = (path) => {
    const files = { ...JSON.parse(strFromU8(entries['bundle.json'])).files, [path]: computeChecksum(strToU8('')) };
    return createZipWithEntries({ [path]: strToU8(''), 'bundle.json': createManifest({ files }) });
  };
  const setDeclaredSize = (zip, size) => {
    const view = new DataView(zip.buffer);
    view.setUint32(view.getUint32(zip.length - 6, true) + 24, size, true);
    return zip;
  };

  test.each([
    ['truncated', () => bytes.subarray(0, bytes.length >> 1), /truncated/],
    ['not a zip', () => strToU8('hello'), /not a zip/],
    ['some other zip', () => zipSync({ 'notes.txt': strToU8('x') }), /no bundle.json/],
    ['altered', () => createZipWithEntries({ 'hexloom.json': strToU8('{}') }), /checksum of `hexloom.json`/],
    ['one of two', () => zipSync({ a: entries, b: entries }), /both `a\/bundle.json` and `b\/bundle.json`/],
    ['escaping', () => createZipWithEntries({ 'worlds/../../x.json': strToU8('') }), /leaves its folder/],
    ['absolute', () => createZipWithEntries({ 'C:\\x.json': strToU8('') }), /leaves its folder/],
    [
      'linking',
      () => createZipWithEntries({ link: [strToU8('target'), { os: 3, attrs: 0o120777 << 16 }] }),
      /symbolic link/,
    ],
    ['ambiguous', () => createZipWithListedEntry('Hexloom.json'), /only by case/],
    ['too deep', () => createZipWithListedEntry(`${'a/'.repeat(20_000)}a.json`), /1000 characters/],
    ['using a file as a directory', () => createZipWithListedEntry('hexloom.json/a.json'), /both a file and a folder/],
    ['newer', () => createZipWithEntries({ 'bundle.json': createManifest({ format: 2 }) }), /newer/],
    ['badly named', () => createZipWithEntries({ 'bundle.json': createManifest({ id: '../x' }) }), /valid `id`/],
    [
      'under another id',
      () => createZipWithEntries({ 'bundle.json': createManifest({ id: 'other' }) }),
      /id "other", but.*"sandbox"/,
    ],
    [
      'under another version',
      () => createZipWithEntries({ 'bundle.json': createManifest({ version: '9.0.0' }) }),
      /"9.0.0", but/,
    ],
    [
      'declaring dependencies that game.json lacks',
      () => createZipWithEntries({ 'bundle.json': createManifest({ dependencies: { a: '*' } }) }),
      /dependencies/,
    ],
    ['zipped once more', () => zipSync({ 'download/pack.zip': bytes }), /open the zip inside/],
    ['a zipped project', () => zipSync({ 'mine/hexloom.json': strToU8('{}') }), /open the project inside/],
    [
      'huge',
      () => setDeclaredSize(zipSync({ a: new Uint8Array(2e6), ...entries }, { level: 0 }), 2 ** 30),
      /limit of 1 GB/,
    ],
    [
      'larger than its declared size',
      () => setDeclaredSize(zipSync({ 'bundle.json': new Uint8Array(5e6) }), 10),
      /exceeds its declared size/,
    ],
    [
      'over the entry limit',
      () =>
        zipSync(Object.fromEntries(Array.from({ length: 20_001 }, (_, index) => [`f${index}`, new Uint8Array()])), {
          level: 0,
        }),
      /20,000 entries/,
    ],
  ])('is rejected when %s', (_name, createZip, expectedMessage) => {
    expect(() => readBundle(createZip())).toThrow(expectedMessage);
  });

  test.each([
    ['inside it', { ...entries, 'README.md': strToU8('x'), 'worlds/earth/systems/x.js': strToU8('') }],
    ['beside its directory', { pack: entries, 'README.md': strToU8('x'), 'previews/a.png': strToU8('') }],
  ])('ignores and reports files that were added %s', (_name, contents) => {
    const { files, warnings } = readBundle(zipSync(contents));
    expect(files).toEqual(readBundle(bytes).files);
    expect(warnings.map(({ code }) => code)).toEqual(['unlisted-file', 'unlisted-file']);
    expect(warnings[0].message).toContain('README.md');
  });

  test('opens in the Zip64 format', () => {
    const directoryEnd = bytes.length - 22;
    const view = new DataView(bytes.buffer, bytes.byteOffset + directoryEnd);
    const trailer = Buffer.alloc(56 + 20 + 22);
    trailer.writeUInt32LE(0x06064b50, 0);
    trailer.writeUInt32LE(44, 4);
    for (const offset of [24, 32]) trailer.writeUInt32LE(view.getUint16(10, true), offset);
    trailer.writeUInt32LE(view.getUint32(12, true), 40);
    trailer.writeUInt32LE(view.getUint32(16, true), 48);
    trailer.writeUInt32LE(0x07064b50, 56);
    trailer.writeUInt32LE(directoryEnd, 64);
    trailer.writeUInt32LE(1, 72);
    trailer.writeUInt32LE(0x06054b50, 76);
    trailer.fill(0xff, 84, 96);
    const zip64 = Buffer.concat([bytes.subarray(0, directoryEnd), trailer]);
    expect(readBundle(zip64).files).toEqual(readBundle(bytes).files);
  });

  test.each([
    ['code page 437', 'é', [0x82]],
    ['Shift JIS, where a second byte may be a backslash', '表', [0x95, 0x5c]],
    ['UTF-8 without its flag', 'é', [0xc3, 0xa9]],
  ])('opens with names in %s', (_name, character, encoded) => {
    const zip = exportBundle(
      createTemplateProject('sandbox', { [`games/sandbox/data/unit${character}.json`]: { a: 1 } }),
    );
    const placeholder = 'X'.repeat(encoded.length);
    const renamed = Object.entries(unzipSync(zip)).map(([path, data]) => [path.replace(character, placeholder), data]);
    const legacyZip = Buffer.from(zipSync(Object.fromEntries(renamed)))
      .toString('latin1')
      .replaceAll(`unit${placeholder}`, `unit${String.fromCharCode(...encoded)}`);
    expect(readBundle(Buffer.from(legacyZip, 'latin1'))).toMatchObject({ files: readBundle(zip).files, warnings: [] });
  });

  test('with another model version opens with a warning', () => {
    const other = readBundle(createZipWithEntries({ 'bundle.json': createManifest({ model_version: 99 }) }));
    expect([readBundle(bytes), other].map(checkModelVersion)).toMatchObject([[], [{ code: 'other-model' }]]);
  });

  test('opens after being extracted and zipped again with its directory', () => {
    const rezipped = zipSync({
      pack: { ...entries, '.DS_Store': strToU8('x') },
      '__MACOSX/pack/._bundle.json': strToU8('x'),
    });
    expect(readBundle(rezipped).files).toEqual(readBundle(bytes).files);
  });

  test("opens regardless of the archiver's path separators, prefixes and Unicode normalization", async () => {
    const zip = exportBundle(createTemplateProject('sandbox', { 'games/sandbox/data/unités.json': {} }));
    const { files } = readBundle(zip);
    const archiver = fc.record({
      start: fc.constantFrom('', './'),
      directories: fc.array(fc.constantFrom('my pack/', 'games/', 'été/'), { maxLength: 3 }),
      separator: fc.constantFrom('/', '\\'),
      accents: fc.constantFrom('NFC', 'NFD'),
      ignoredPath: fc.constantFrom('._bundle.json', 'worlds/.DS_Store', 'Thumbs.db'),
      level: fc.constantFrom(0, 1),
    });
    await fc.assert(
      fc.property(archiver, ({ start, directories, separator, accents, ignoredPath, level }) => {
        const renamedEntries = Object.entries({ [ignoredPath]: strToU8('x'), ...unzipSync(zip) }).map(
          ([path, content]) => [
            (start + directories.join('') + path).replaceAll('/', separator).normalize(accents),
            content,
          ],
        );
        expect(readBundle(zipSync(Object.fromEntries(renamedEntries), { level })).files).toEqual(files);
      }),
      { seed: 6, numRuns: 30 },
    );
  });

  test('with any one byte changed is either rejected or read identically', async () => {
    const { files } = readBundle(bytes);
    await fc.assert(
      fc.property(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), (index, xorMask) => {
        let actualFiles;
        try {
          actualFiles = readBundle(bytes.with(index, bytes[index] ^ xorMask)).files;
        } catch (error) {
          expect(error).toBeInstanceOf(UserError);
          return;
        }
        expect(actualFiles).toEqual(files);
      }),
      { seed: 5, numRuns: 150 },
    );
  });
});
