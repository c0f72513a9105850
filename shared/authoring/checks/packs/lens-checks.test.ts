import { describe, expect, test } from 'vitest';
import { fullProject, getBuiltinLens, builtinRamps, builtinRules } from '../../../../tests/support/playtests';
import { createProjectFromFiles, createTemplateProject } from '../../../../tests/support/builtin-content';
import { selectPackContents } from '../../bundles/pack-contents';
import { EditBuilder } from '../../../project/edit-builders/edit-builder';
import { getDiagnostics } from '../project-checks';
import { describeGates } from '../../../gameplay/techs/knowledge';
import { createEffectsLookup } from '../../../gameplay/lenses/tech-effects';
import { findIndistinctSteps, COLOR_VISIONS } from '../../../gameplay/lenses/color-vision';
import { getRecordingGates, listUnlockGates } from '../../../gameplay/lenses/lens-gates';

const TECHS = 'games/age-of-dwarves/data/techs.json';
const getLensPath = (category) => `resources/lenses/${category}.json`;
const getDiagnosticsAfterEdit = (change) =>
  getDiagnostics(fullProject.with(change(new EditBuilder(fullProject.files)).build('').changes));
const formatDiagnostics = (diagnostics) => diagnostics.map(({ code, message }) => `${code}: ${message}`).join('\n');

describe('builtin content', () => {
  test('has the documented lenses, bits and gates', () => {
    const gatesByField = getRecordingGates(builtinRules.lenses);
    const rows = builtinRules.lenses.map((lens) => {
      const [field] = lens.observation.fields_recorded;
      const recorded = field ? describeGates(gatesByField.get(field), builtinRules) : 'derived';
      return `${lens.rendering.layer_bits.join('+')} ${lens.id}: ${recorded} / ${describeGates(listUnlockGates(lens), builtinRules)}`;
    });
    expect(rows.sort((a, b) => parseInt(a) - parseInt(b))).toEqual([
      '1 temperature: Innate / Irrigation',
      '2 moisture: Innate / Irrigation',
      '3+6 wind_pressure: Innate / Meteorology',
      '4 rivers: Innate / Innate',
      '5 terrain: Innate / Innate',
      '8 change_over_time: derived / Scholarship',
      '9+10 canopy: Forestry / Horticulture or Nature tier 1',
      '11 fungi_network: Nature tier 2 / Nature tier 2',
      '12 tile_quality: Surveying / Horticulture',
      '13 marine_health: Sailing / Sailing',
      '14 wildlife: Animal Husbandry / Animal Husbandry',
      '15 atmospheric_chemistry: Natural Philosophy or Aether tier 2 / Natural Philosophy or Aether tier 2',
      '16 ley_lines: Arcane Study / Arcane Study',
      '17 sulfate_aerosol: Geology / Alchemy or Chaos tier 2',
      '18 weather_prediction: derived / Astronomy',
      '19 death_sight: Death tier 2 / Death tier 2',
      '20 life_sight: Life tier 2 / Life tier 2',
      '21 aquifer: Hydrology / Hydrology',
      '22 tectonics: Geophysics / Geophysics',
      '23 ocean_currents: Oceanography / Oceanography',
      '24 climate_cycles: derived / Climatology',
      '25 biosphere_health: derived / World Theory',
    ]);
    expect(createEffectsLookup(builtinRules.lenses)('meteorology')).toEqual({
      records: ['pressure', 'humidity', 'cape'],
      reveals: [getBuiltinLens('wind_pressure')],
    });
  });

  const { biomes } = fullProject.environment().environment;

  test('is legible over every Earth biome with every kind of colour vision', () => {
    const failures = builtinRules.lenses.flatMap((lens) =>
      COLOR_VISIONS.flatMap((vision) =>
        findIndistinctSteps(lens, builtinRamps, biomes, vision).map(
          ({ source, positions, biomes }) =>
            `${lens.id} ${source.channel}, ${vision.name}, ${positions} over ${biomes}`,
        ),
      ),
    );
    expect(failures).toEqual([]);
  });

  test('the legibility check rejects a red-to-green ramp for deuteranopia', () => {
    const stops = ['#c8553d', '#5f8f3a'].map((color, at) => ({ at, color, opacity: 1 }));
    const affectedVisions = COLOR_VISIONS.filter(
      (vision) =>
        findIndistinctSteps(
          getBuiltinLens('temperature'),
          [{ id: 'thermal', stops, interpolation: 'smooth' }],
          biomes,
          vision,
        ).length > 0,
    );
    expect(affectedVisions.map(({ name }) => name)).toContain('Deuteranopia');
    expect(affectedVisions.map(({ name }) => name)).not.toContain('Full colour');
  });
});

describe('checks', () => {
  const createLensEdit = (category, id, path, value) => (edit) => edit.setField(getLensPath(category), id, path, value);

  test('a layer bit conflict names both lenses and suggests a free bit', () => {
    const [conflict, ...rest] = getDiagnosticsAfterEdit(
      createLensEdit('climate', 'moisture', ['rendering', 'layer_bits'], [1]),
    );
    expect(conflict).toMatchObject({
      code: 'lens-bit-clash',
      severity: 'error',
      file: getLensPath('climate'),
      replacement: '2',
    });
    expect([conflict.message, rest]).toEqual([expect.stringMatching(/`temperature` and `moisture`/), []]);
  });

  test.each([
    [['rendering', 'data_sources'], [{ field: 'moistur' }], /^unknown-field: .*`moisture`\?$/],
    [['rendering', 'color_ramp'], 'termal', /^unknown-ramp: .*`thermal`\?$/],
    [['rendering', 'data_sources'], [{ field: 'dust' }], /^lens-field-unrecorded: .*`dust`.*$/],
    [['gameplay', 'tooltip_format'], '{wet}', /^lens-tooltip-unknown/],
    [['gameplay', 'alerts'], [{ message: 'x' }], /^lens-alert-idle/],
    [['unlock'], { magic: { school: 'nature', tier: 9 } }, /^lens-unreachable: .*Nature tier 9/],
    [['rendering', 'overlays'], [{ type: 'lines', bit: 9 }], /^lens-bit-foreign: Bit 9/],
    [['unlock'], 'irrigation', /innate/],
  ])('%j set to %j', (path, value, expected) => {
    expect(formatDiagnostics(getDiagnosticsAfterEdit(createLensEdit('climate', 'moisture', path, value)))).toMatch(
      expected,
    );
  });

  test('a tech cycle is reported once, and a lens that magic still unlocks counts as reachable', () => {
    const diagnostics = getDiagnosticsAfterEdit((edit) =>
      edit.setField(TECHS, 'horticulture', ['requires'], ['horticulture']),
    );
    expect(formatDiagnostics(diagnostics)).toMatch(/tech-cycle: .*horticulture → horticulture/);
    expect(diagnostics.map(({ code }) => code).sort()).toEqual(['lens-unreachable', 'tech-cycle']);
    expect(formatDiagnostics(diagnostics)).toContain('`tile_quality`');
  });

  test('a lens is reported as unreachable only when both its tech and magic gates are unreachable', () => {
    const listUnreachableWarnings = (change) =>
      getDiagnosticsAfterEdit(change).filter(
        ({ code, message }) => code === 'lens-unreachable' && message.includes('`canopy`'),
      );
    const blockTech = (edit) => edit.setField(TECHS, 'horticulture', ['requires'], ['horticulture']);
    const blockMagic = createLensEdit('ecology', 'canopy', ['unlock_alt', 'magic', 'tier'], 9);
    expect([listUnreachableWarnings(blockTech), listUnreachableWarnings(blockMagic)]).toEqual([[], []]);
    expect(formatDiagnostics(listUnreachableWarnings((edit) => blockMagic(blockTech(edit))))).toMatch(
      /Horticulture or Nature tier 9 can never/,
    );
  });

  test('a tech with alternative prerequisites unlocks its lenses while any alternative is researchable', () => {
    const getCodesWithAlternatives = (...alternatives) =>
      getDiagnosticsAfterEdit((edit) =>
        edit
          .addEntry(TECHS, { id: 'riddle', requires: ['riddle'] })
          .setField(TECHS, 'world_theory', ['requires_any'], alternatives),
      ).map(({ code }) => code);
    expect(getCodesWithAlternatives('riddle', 'sailing')).toEqual(['tech-cycle']);
    expect(getCodesWithAlternatives('riddle').sort()).toEqual(['lens-unreachable', 'tech-cycle']);
    expect(getCodesWithAlternatives('sailing', 'saling')).toContain('unknown-tech');
  });
});

describe('pack-local lenses and ramps', () => {
  const stops = ['#000000', '#ffffff'].map((color, at) => ({ at, color }));
  const gloom = { id: 'gloom', rendering: { color_ramp: 'grey', data_sources: [{ field: 'temperature' }] } };
  const createPackFiles = (pack) => ({
    [`games/${pack}/lenses.json`]: [{ id: 'temperature', name: 'Chill' }, gloom],
    [`games/${pack}/ramps.json`]: [{ id: 'grey', stops }],
  });
  const listLensNames = (pack) => pack.lenses.map(({ value }) => value.name);

  test('apply to a mod and are exported with it, without changing the base pack', () => {
    const project = createTemplateProject('sandbox', {
      'games/dusk/game.json': { version: '1.0.0', dependencies: { sandbox: '*' } },
      ...createPackFiles('dusk'),
    });
    expect(getDiagnostics(project)).toEqual([]);
    expect(listLensNames(project.pack('dusk'))).toEqual(expect.arrayContaining(['Chill', 'gloom']));
    expect(listLensNames(project.pack('sandbox'))).toEqual(listLensNames(createTemplateProject().pack()));
    expect([...selectPackContents(project, project.pack('dusk')).texts.keys()].sort()).toEqual(
      ['game', 'lenses', 'ramps'].map((name) => `games/dusk/${name}.json`),
    );
  });

  test('are exported with a game pack', () => {
    const project = createTemplateProject('sandbox', createPackFiles('sandbox'));
    const shipped = createProjectFromFiles(Object.fromEntries(selectPackContents(project, project.pack()).texts));
    expect(getDiagnostics(shipped)).toEqual([]);
    expect(listLensNames(shipped.pack())).toEqual(listLensNames(project.pack()));
  });
});
