import type { EditBuilder } from '../../project/edit-builders/edit-builder';
import { getValueAtPath, type JsonPath } from '../../base/json/json-value';
import type { Lens } from '../../content/schemas/lens-schema';
import { pairLensSets } from './lens-sets';
import type { Project } from '../../project/project';
import { isReadOnlyPath } from '../../content/file-kinds/project-paths';
import type { Traced } from '../../project/files/traced';

/** The paths in a lens of each primary gate, which defaults to `innate`, and of its alternative gate. */
const GATE_PATHS: [primary: JsonPath, alternative: JsonPath][] = [
  [['unlock'], ['unlock_alt']],
  [
    ['observation', 'recording_gate'],
    ['observation', 'recording_gate_alt'],
  ],
];

function promoteAlternatives(builder: EditBuilder, before: Traced<Lens>, after: Traced<Lens>): void {
  for (const [primary, alternative] of GATE_PATHS) {
    const gate = getValueAtPath(after.value, alternative);
    const hasBecomeInnate =
      getValueAtPath(after.value, primary) === 'innate' && getValueAtPath(before.value, primary) !== 'innate';
    if (!hasBecomeInnate || gate === undefined) continue;
    // Writes to the highest-precedence file that sets either gate, so that packs that do not load that file are
    // unaffected.
    const { path } = before.contributions.findLast(({ patch }) =>
      [primary, alternative].some((gatePath) => getValueAtPath(patch, gatePath) !== undefined),
    )!.file;
    if (isReadOnlyPath(path)) continue;
    const isSetElsewhere = after.listOrigins(alternative).some(({ file }) => file !== path);
    builder.setField(path, after.value.id, primary, gate);
    builder.setField(path, after.value.id, alternative, isSetElsewhere ? null : undefined);
  }
}

/**
 * For each lens whose primary gate the changes in `builder` remove, stages an edit that makes its alternative gate the
 * primary gate.
 */
export function promoteAlternativeGates(builder: EditBuilder, before: Project): void {
  const after = before.with(builder.build('').changes);
  for (const [oldLenses, newLenses] of pairLensSets(before, after)) {
    const oldLensById = new Map(oldLenses.map((lens) => [lens.value.id, lens]));
    for (const lens of newLenses) promoteAlternatives(builder, oldLensById.get(lens.value.id) ?? lens, lens);
  }
}
