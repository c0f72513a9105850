import type { Environment } from '@shared/content/worlds/environment';
import { describeField } from '@shared/content/fields/field-table';
import { listFieldUses, isDerivedLens } from '@shared/gameplay/lenses/lens-fields';
import { getRecordingGates, listUnlockGates } from '@shared/gameplay/lenses/lens-gates';
import type { LensRules } from '@shared/gameplay/lenses/lens-rules';
import type { Lens } from '@shared/content/schemas/lens-schema';
import type { ChroniclePage } from '@shared/gameplay/observation/chronicle';
import { describeEvent } from '@shared/content/worlds/event-kinds';
import { formatWorldSpec, type WorldSpec } from '@shared/content/worlds/world-spec';
import { describeGates, type Knowledge } from '@shared/gameplay/techs/knowledge';
import { formatList } from '../../workspace/formatting';
import { type TimeSliceScheduler, formatProgressMessage, getSurfaceName, type LensObservationSource } from '../lenses';
import type { TileDescription } from '../../components/viewport/scene-data';
import type { LensPaint } from '../../components/world/world-subscription.svelte';

export interface PlayerWorld {
  id: string;
  spec: WorldSpec;
  page: ChroniclePage;
  environment: Environment;
  rules: LensRules;
  knowledge: Knowledge;
  present: number;
  /** The first turn on which each field was recorded. */
  firstRecorded: Record<string, number>;
  pacer: TimeSliceScheduler;
}

/**
 * Returns a message that names the data missing from the unlocked `lens` and what would record it, or undefined if none
 * is missing.
 */
function describeMissingData(
  lens: Lens,
  { page, environment, rules, knowledge, present, firstRecorded, pacer }: PlayerWorld,
): string | undefined {
  const gatesByField = getRecordingGates(rules.lenses);
  const renderedUses = listFieldUses(lens).filter(({ path }) => path[0] !== 'gameplay');
  const labelsByReason = new Map<string, string[]>();
  for (const field of new Set(renderedUses.map((use) => use.field))) {
    if (Object.hasOwn(firstRecorded, field) && firstRecorded[field] <= page.frame.turn) continue;
    const gates = gatesByField.get(field) ?? [];
    const unlockTurn = knowledge.getGateTurn(...gates);
    let reason = `not simulated in ${environment.name}`;
    if (gates.length === 0) reason = 'no lens of this pack records it';
    else if (unlockTurn > present) reason = `not recorded yet. ${describeGates(gates, rules)} would record it`;
    else if (unlockTurn > page.frame.turn)
      reason = `not recorded before turn ${unlockTurn}, which brought ${describeGates(gates, rules)}`;
    labelsByReason.getOrInsert(reason, []).push(describeField(field).label);
  }
  if (labelsByReason.size > 0)
    return [...labelsByReason].map(([reason, labels]) => `${formatList(labels)}: ${reason}.`).join(' ');
  if (!isDerivedLens(lens) || page.through(lens)?.readOrDefault(undefined)) return undefined;
  return pacer.progress === undefined
    ? 'No hex has been watched for long enough by this turn.'
    : formatProgressMessage(pacer.progress);
}

export function createPlayerObservationSource(world: PlayerWorld): LensObservationSource {
  const { id, spec, page, environment, rules } = world;
  const { turn } = page.frame;
  return {
    caption: {
      who: `What ${id} knows of turn ${turn}`,
      where: `${environment.name} · ${formatWorldSpec(spec)}`,
    },
    frame: page.frame,
    environment,
    getLensView: page.through,
    getLockReason: (lens) =>
      page.through(lens) ? undefined : `Requires ${describeGates(listUnlockGates(lens), rules)}`,
    getMissingDataMessage: (lens) => describeMissingData(lens, world),
  };
}

/** Returns the tooltip of `tile` as the player last observed it, including the rows and alerts of the active lenses. */
export function describeRememberedTile(
  { frame, lastSeen }: ChroniclePage,
  environment: Environment,
  paint: LensPaint,
  tile: number,
): TileDescription {
  const lastSeenTurn = lastSeen(tile);
  if (lastSeenTurn === undefined) return { title: 'Unexplored', rows: [] };
  const { rows = [], alerts = [] } = paint.describe?.(tile) ?? {};
  const events = frame.events.filter((event) => event.tile === tile).map(({ kind }) => describeEvent(kind).label);
  return {
    title: getSurfaceName(frame, environment, tile),
    color: environment.biomes[frame.biome[tile]].color,
    rows: [{ label: 'Last seen', value: lastSeenTurn === frame.turn ? 'This turn' : `Turn ${lastSeenTurn}` }, ...rows],
    alerts: [...new Set([...events, ...alerts])],
  };
}
