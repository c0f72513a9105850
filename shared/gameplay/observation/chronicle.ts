import {
  createArrayRule,
  assertArgument,
  assertOptions,
  createObjectRule,
  createOptionalRule,
  STRING,
} from '../../base/diagnostics/argument-checks';
import { describeField } from '../../content/fields/field-table';
import { listRecordedFields } from '../lenses/lens-fields';
import { getLensUnlockTurn } from '../lenses/lens-gates';
import type { Lens } from '../../content/schemas/lens-schema';
import { type ObservationSource, LensView, type FieldRaster } from '../lenses/lens-view';
import { FRAME, KNOWLEDGE, LENS, TURN } from '../../content/worlds/world-arguments';
import type { Landform, WorldFrame } from '../../content/worlds/world-frame';
import type { Knowledge } from '../techs/knowledge';
import { DerivedHistory, type TimeSlicer } from './derived-history';
import { type RecordIndex, VIEW_MODE, type ViewMode } from './observation-store';
import type { Observer } from './observer';
import { GROUND_CHANNELS, Visibility } from './record';

export interface ChronicleQuery {
  /** The turn to display. */
  turn: number;
  /** The game's current turn, which determines the unlocked lenses. */
  present: number;
  mode: ViewMode;
  knowledge: Knowledge;
  /** The fields that drive terrain decoration, such as trees and clouds. */
  dressing?: readonly string[];
}

/** One turn reconstructed from a player's records. */
export interface ChroniclePage {
  frame: WorldFrame;
  /** `Visibility` of each tile on that turn. */
  visibility: Uint8Array;
  /** Returns the turn of the latest record of `tile`, up to the displayed turn. */
  lastSeen(tile: number): number | undefined;
  /** Returns the view of this page through `lens`, or undefined if `lens` is locked. */
  through(lens: Lens): LensView | undefined;
}

const QUERY_RULES = {
  turn: TURN,
  present: TURN,
  mode: VIEW_MODE,
  knowledge: KNOWLEDGE,
  dressing: createOptionalRule(createArrayRule(STRING)),
};

const NO_FLOW = 255;

/**
 * Reconstructs past turns from a player's records. The only world data that it exposes directly is the landform of
 * explored tiles.
 */
export class Chronicle {
  private readonly derived: DerivedHistory;
  private explored?: { key: string; landform: Landform };

  constructor(
    readonly observer: Observer,
    private readonly ground: Pick<WorldFrame, 'landform' | 'landformKey'>,
    timeSlicer?: TimeSlicer,
  ) {
    assertArgument('ground', ground, createObjectRule(FRAME.expected, 'landform', 'landformKey'));
    this.derived = new DerivedHistory(observer.store, timeSlicer);
  }

  /** Emits `chronicle_opened`, and returns a function that emits `chronicle_closed`. */
  open(): () => void {
    const { signals, player } = this.observer;
    signals.emit('chronicle_opened', { player });
    return () => signals.emit('chronicle_closed', { player });
  }

  page(query: ChronicleQuery): ChroniclePage {
    assertOptions('query', query, QUERY_RULES);
    const { present, mode, knowledge, dressing = [] } = query;
    const { store, lenses } = this.observer;
    const turn = Math.min(query.turn, present);
    const latest = store.locateRecords(turn, 'latest');
    const displayedRecords = mode === 'latest' ? latest : store.locateRecords(turn, mode);
    const isUnlocked = (lens: Lens): boolean => getLensUnlockTurn(lens, knowledge) <= present;

    const displayedTurnIndex = store.turns.findIndex((observation) => observation.turn === turn);
    const visibility = new Uint8Array(store.tileCount);
    const biome = new Uint16Array(store.tileCount);
    const [low, high, cover] = Object.values(GROUND_CHANNELS).map(
      (channel) => store.readChannel(latest, channel)?.bytes ?? new Uint8Array(store.tileCount),
    );
    let exploredCount = 0;
    let exploredHash = 0;
    for (let tile = latest.from; tile < latest.to; tile++) {
      if (latest.turnIndex[tile] < 0) continue;
      exploredCount++;
      exploredHash = Math.imul(exploredHash ^ tile, 0x01000193) >>> 0;
      visibility[tile] = latest.turnIndex[tile] === displayedTurnIndex ? Visibility.inSight : Visibility.fog;
      biome[tile] = low[tile] | (high[tile] << 8);
    }

    const rasters = new Map<string, FieldRaster | undefined>();
    const readField = (field: string): FieldRaster | undefined => {
      if (!rasters.has(field)) {
        const buffer = store.readChannel(displayedRecords, field);
        rasters.set(field, buffer && { field: describeField(field), ...buffer });
      }
      return rasters.get(field);
    };
    const unlockedFields = new Set(lenses.filter(isUnlocked).flatMap(listRecordedFields));
    const decorationFields = dressing.filter((field) => unlockedFields.has(field) && readField(field));
    const { width, height, topology, turnsPerYear } = store.shape;
    const landformKey = `${this.ground.landformKey}/${exploredCount}/${exploredHash}`;
    const frame: WorldFrame = {
      width,
      height,
      topology,
      turn,
      yearPhase: (turn % turnsPerYear) / turnsPerYear,
      landform: this.getExploredLandform(latest, landformKey),
      landformKey,
      biome,
      cover,
      fields: Object.fromEntries(decorationFields.map((field) => [field, readField(field)!.bytes])),
      events: store.turns[displayedTurnIndex]?.events ?? [],
      markers: [],
    };
    const source: ObservationSource = {
      frame,
      read: readField,
      derive: (lens, field) => this.derived.read(lens, field, displayedRecords),
    };
    return {
      frame,
      visibility,
      lastSeen: (tile) => store.turns[latest.turnIndex[tile]]?.turn,
      through(lens) {
        assertArgument('lens', lens, LENS);
        return isUnlocked(lens) ? new LensView(lens, source) : undefined;
      },
    };
  }

  private getExploredLandform({ turnIndex, from, to }: RecordIndex, key: string): Landform {
    if (this.explored?.key === key) return this.explored.landform;
    const { heightM, waterDepthM, flowDirection, riverSize } = this.ground.landform;
    const landform = {
      heightM: heightM.slice().fill(0),
      waterDepthM: waterDepthM.slice().fill(0),
      flowDirection: flowDirection.slice().fill(NO_FLOW),
      riverSize: riverSize.slice().fill(0),
    };
    for (let tile = from; tile < to; tile++) {
      if (turnIndex[tile] < 0) continue;
      landform.heightM[tile] = heightM[tile];
      landform.waterDepthM[tile] = waterDepthM[tile];
      landform.flowDirection[tile] = flowDirection[tile];
      landform.riverSize[tile] = riverSize[tile];
    }
    this.explored = { key, landform };
    return landform;
  }
}
