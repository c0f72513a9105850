import { getFieldRange } from '../../../content/fields/field';
import { findBuiltinField } from '../../../content/fields/field-table';
import type { Gate } from '../../../content/schemas/gate';
import { describeGates } from '../../../gameplay/techs/knowledge';
import { findTechCycles, PREREQUISITE_KEYS, listResearchableTechs } from '../../../gameplay/techs/tech-graph';
import { listFieldUses, isDerivedLens, type KeyPath } from '../../../gameplay/lenses/lens-fields';
import { getRecordingGates, listUnlockGates } from '../../../gameplay/lenses/lens-gates';
import type { LensRules } from '../../../gameplay/lenses/lens-rules';
import { listScaledValues } from './lens-scales';
import { LAYER_BITS, type Lens, findFreeLayerBit } from '../../../content/schemas/lens-schema';

/** A diagnostic at a JSON path inside one lens or tech. */
export interface LensDiagnostic {
  kind: 'lens' | 'tech';
  id: string;
  path: KeyPath;
  severity: 'error' | 'warning';
  code: string;
  message: string;
  replacement?: string;
}

const createLensWarning = (lens: Lens, path: KeyPath, code: string, message: string): LensDiagnostic => ({
  kind: 'lens',
  id: lens.id,
  path,
  severity: 'warning',
  code,
  message,
});

function* findLayerBitConflicts({ lenses }: LensRules): Generator<LensDiagnostic> {
  const owners = new Map<number, Lens>();
  const freeBit = findFreeLayerBit(lenses);
  for (const lens of lenses) {
    for (const [index, bit] of lens.rendering.layer_bits.entries()) {
      const owner = owners.getOrInsert(bit, lens);
      if (owner === lens) continue;
      const hint = freeBit === undefined ? `All ${LAYER_BITS} bits are taken: free one.` : `Bit ${freeBit} is free.`;
      const message = `Lenses \`${owner.id}\` and \`${lens.id}\` both use layer bit ${bit}. ${hint}`;
      const diagnostic = createLensWarning(lens, ['rendering', 'layer_bits', index], 'lens-bit-clash', message);
      yield { ...diagnostic, severity: 'error', replacement: freeBit?.toString() };
    }
  }
}

function* checkTechCycles({ techs }: LensRules): Generator<LensDiagnostic> {
  for (const cycle of findTechCycles(techs)) {
    const [tech, next = tech] = cycle;
    const key = PREREQUISITE_KEYS.find((prerequisiteKey) => tech[prerequisiteKey]?.includes(next.id))!;
    const message = `These techs lead to each other: ${[...cycle, tech].map(({ id }) => id).join(' → ')}. Remove one prerequisite.`;
    const path = [key, tech[key]!.indexOf(next.id)];
    yield { kind: 'tech', id: tech.id, path, severity: 'error', code: 'tech-cycle', message };
  }
}

function* findIneffectiveKeys(lens: Lens): Generator<LensDiagnostic> {
  const sources = lens.rendering.data_sources;
  for (const [index, { channel, field, range }] of sources.entries()) {
    const path = ['rendering', 'data_sources', index];
    if (sources.findIndex((source) => source.channel === channel) < index) {
      yield createLensWarning(
        lens,
        path,
        'lens-channel-clash',
        `Two sources use channel \`${channel}\`. Give this one another.`,
      );
    }
    if (field === undefined && !isDerivedLens(lens)) {
      yield createLensWarning(lens, path, 'lens-source-empty', 'This source shows nothing. Give it a `field`.');
    }
    if (range && range[0] === range[1]) {
      yield createLensWarning(
        lens,
        [...path, 'range'],
        'lens-range-empty',
        'Both ends of this range are equal. Move one.',
      );
    }
  }
  for (const key of ['data_sources', 'overlays'] as const) {
    for (const [index, { bit }] of lens.rendering[key].entries()) {
      if (bit === undefined || lens.rendering.layer_bits.includes(bit)) continue;
      const message = `Bit ${bit} is not one of this lens's \`layer_bits\`, so this is never drawn. Use one of them.`;
      yield createLensWarning(lens, ['rendering', key, index, 'bit'], 'lens-bit-foreign', message);
    }
  }
  for (const [index, { above, below }] of lens.gameplay.alerts.entries()) {
    if (above !== undefined || below !== undefined) continue;
    const message = 'This alert is never raised. Give it `above` or `below`.';
    yield createLensWarning(lens, ['gameplay', 'alerts', index], 'lens-alert-idle', message);
  }
}

/** A derived scale can end up to one of its 255 quantization steps below a round number. */
const RANGE_TOLERANCE = 1 / 255;

function* findValuesOutOfRange(lens: Lens): Generator<LensDiagnostic> {
  for (const { path, value, scale } of listScaledValues(lens)) {
    const { name, label } = scale.field;
    // An unknown field is reported by a separate diagnostic.
    if (!findBuiltinField(name) && !name.includes('.')) continue;
    const [min, max] = getFieldRange(scale.field);
    const tolerance = RANGE_TOLERANCE * (max - min);
    const key = path[3];
    const isOutside = (number: number): boolean =>
      key === 'interval' ? number > max - min : number < min - tolerance || number > max + tolerance;
    if (![value].flat().some(isOutside)) continue;
    const storedRange = [min, max].map((end) => Number(end.toPrecision(4))).join(' to ');
    const message = `\`${key}\` of lens \`${lens.id}\` is ${[value].flat().join(' to ')}, but its field (${label}) is stored as ${storedRange}. Give it in those units.`;
    yield createLensWarning(lens, path, 'lens-value-out-of-range', message);
  }
}

/** Cross-checks the lenses and techs in `rules`. Unknown names are reported by the general reference check instead. */
export function checkLenses(rules: LensRules): LensDiagnostic[] {
  const researchableIds = new Set(listResearchableTechs(rules.techs).map((tech) => tech.id));
  const isGateReachable = (gate: Gate): boolean =>
    gate === 'innate' ||
    ((gate.tech === undefined || researchableIds.has(gate.tech)) &&
      (!gate.magic || rules.schools.some(({ id, tiers }) => id === gate.magic?.school && tiers >= gate.magic.tier)));
  const gatesByField = getRecordingGates(rules.lenses);
  const unreachableGatesByField = new Map(
    [...gatesByField].flatMap(([field, gates]) =>
      gates.some(isGateReachable) ? [] : [[field, describeGates(gates, rules)]],
    ),
  );
  const diagnostics = [...findLayerBitConflicts(rules), ...checkTechCycles(rules)];

  for (const lens of rules.lenses) {
    diagnostics.push(...findIneffectiveKeys(lens), ...findValuesOutOfRange(lens));
    if (!listUnlockGates(lens).some(isGateReachable)) {
      const message = `No path unlocks lens \`${lens.id}\`: ${describeGates(listUnlockGates(lens), rules)} can never be learnt. Mend that path or add \`unlock_alt\`.`;
      diagnostics.push(createLensWarning(lens, ['unlock'], 'lens-unreachable', message));
    }
    const visitedFields = new Set<string>();
    for (const { field, path } of listFieldUses(lens)) {
      if (visitedFields.has(field)) continue;
      visitedFields.add(field);
      if (gatesByField.has(field) && !unreachableGatesByField.has(field)) continue;
      if (findBuiltinField(field) || field.includes('.')) {
        const hint = unreachableGatesByField.has(field)
          ? `${unreachableGatesByField.get(field)} can never be learnt. Mend that gate.`
          : 'Add it to `fields_recorded`, under a recording gate.';
        const message = `Lens \`${lens.id}\` shows \`${field}\`, which nothing records, so players would never see it. ${hint}`;
        diagnostics.push(createLensWarning(lens, path, 'lens-field-unrecorded', message));
      } else if (path.includes('tooltip_format')) {
        const message = `\`{${field}}\` names no field. Use a field, a channel such as {r}, or {biome}.`;
        diagnostics.push(createLensWarning(lens, path, 'lens-tooltip-unknown', message));
      }
    }
  }
  return diagnostics;
}
