import { describeField } from '../../content/fields/field-table';
import type { Project } from '../../project/project';
import { getTracedValues } from '../../project/files/traced';
import type { Gate } from '../../content/schemas/gate';
import { getRecordingGates, listUnlockGates } from '../../gameplay/lenses/lens-gates';
import type { Lens } from '../../content/schemas/lens-schema';
import { pairLensSets } from './lens-sets';

/** A lens that is unlocked, or a field that is recorded, from the first turn. */
export interface RemovedGate {
  kind: 'lens' | 'field';
  name: string;
}

const isNewlyInnate = (before: Gate[] | undefined, after: Gate[]): boolean =>
  after.includes('innate') && !before?.includes('innate');

function compareLenses(before: Lens[], after: Lens[]): RemovedGate[] {
  const unlockGatesBefore = new Map(before.map((lens) => [lens.id, listUnlockGates(lens)]));
  const recordingGatesBefore = getRecordingGates(before);
  return [
    ...after
      .filter((lens) => isNewlyInnate(unlockGatesBefore.get(lens.id), listUnlockGates(lens)))
      .map(({ name }): RemovedGate => ({ kind: 'lens', name })),
    ...[...getRecordingGates(after)]
      .filter(([field, gates]) => isNewlyInnate(recordingGatesBefore.get(field), gates))
      .map(([field]): RemovedGate => ({ kind: 'field', name: describeField(field).label })),
  ];
}

/** Returns the lenses and fields that are innate in `after` and were not in `before`, in any pack. */
export function listRemovedGates(before: Project, after: Project): RemovedGate[] {
  const removed = pairLensSets(before, after).flatMap(([oldLenses, newLenses]) =>
    compareLenses(getTracedValues(oldLenses), getTracedValues(newLenses)),
  );
  return [...new Map(removed.map((gate) => [`${gate.kind} ${gate.name}`, gate])).values()];
}
