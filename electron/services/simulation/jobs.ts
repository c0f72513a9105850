import type { Absence } from '@shared/engine/classification/absence';
import type { BiomeChange } from '@shared/engine/classification/biome-change';
import type { Diagnostic } from '@shared/base/diagnostics/diagnostic';
import type { ViewScriptLog } from '@shared/api/rpc/script-calls';
import type { WorldResponse, WorldPreview, WorldRequest } from '@shared/api/rpc/world-calls';
import type { WorldRecipe } from '@shared/content/worlds/recipe';
import type { TileHistory, TileReport } from '@shared/engine/simulation/reports';

export type Job =
  | { kind: 'show'; view: string; request: WorldRequest; recipe: WorldRecipe }
  | { kind: 'inspect'; view: string; tile: number }
  | { kind: 'trace'; view: string; tile: number }
  | { kind: 'absence'; view: string; biome: number }
  | { kind: 'hash'; view: string }
  | { kind: 'suggest'; view: string; tile: number }
  | { kind: 'close'; view: string };

export interface JobResults {
  show: WorldResponse;
  inspect: TileReport;
  trace: TileHistory;
  absence: Absence;
  hash: string;
  suggest: BiomeChange;
  close: never;
}

export type JobEvent =
  | { preview: WorldPreview }
  | { progress: { view: string; label: string; done: number } }
  | { scriptLog: ViewScriptLog };

/** Errors are sent as plain data, because structured cloning drops their custom fields. */
export type JobOutcome =
  { result: unknown } | { failure: { message: string; code: string; diagnostics: Diagnostic[] } };
