import { type Gate, getFieldGate, isSingleGate, type RecordingGate } from '../../content/schemas/gate';
import type { Knowledge } from '../techs/knowledge';
import { getFieldKey, listRecordedFields } from './lens-fields';
import type { Lens } from '../../content/schemas/lens-schema';

/** Returns the gates that unlock `lens`. Any one of them is sufficient. */
export const listUnlockGates = (lens: Lens): Gate[] =>
  lens.unlock_alt ? [lens.unlock, lens.unlock_alt] : [lens.unlock];

const normalizeGateKeys = (gate: RecordingGate | undefined): RecordingGate | undefined =>
  gate === undefined || isSingleGate(gate)
    ? gate
    : Object.fromEntries(Object.entries(gate).map(([field, fieldGate]) => [getFieldKey(field), fieldGate]));

/** Returns the gates that start recording each field, across all `lenses`. Any one gate of a field is sufficient. */
export function getRecordingGates(lenses: readonly Lens[]): Map<string, Gate[]> {
  const gatesByField = new Map<string, Gate[]>();
  for (const lens of lenses) {
    const paths = [lens.observation.recording_gate, lens.observation.recording_gate_alt].map(normalizeGateKeys);
    for (const field of listRecordedFields(lens)) {
      const gates = paths.flatMap((path) => getFieldGate(path, field) ?? []);
      if (gatesByField.has(field)) gatesByField.get(field)!.push(...gates);
      else if (gates.length > 0) gatesByField.set(field, gates);
    }
  }
  return gatesByField;
}

export const getLensUnlockTurn = (lens: Lens, knowledge: Knowledge): number =>
  knowledge.getGateTurn(...listUnlockGates(lens));

/** Returns each recorded field with the turn on which a player with `knowledge` starts recording it. */
export const listRecordingStartTurns = (
  lenses: readonly Lens[],
  knowledge: Knowledge,
): [field: string, from: number][] =>
  [...getRecordingGates(lenses)].map(([field, gates]) => [field, knowledge.getGateTurn(...gates)]);

export const listFieldsStartedByTurn = (
  turn: number,
  startTurns: ReturnType<typeof listRecordingStartTurns>,
): string[] => startTurns.filter(([, startTurn]) => startTurn <= turn).map(([field]) => field);

/** Returns the fields that a player with `knowledge` records on `turn`. */
export const listFieldsRecordedOnTurn = (turn: number, lenses: readonly Lens[], knowledge: Knowledge): string[] =>
  listFieldsStartedByTurn(turn, listRecordingStartTurns(lenses, knowledge));
