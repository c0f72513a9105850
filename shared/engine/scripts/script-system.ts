import { quoteText, getNameHint } from '../../base/diagnostics/suggest';
import { LIMITS } from '../../base/limits';
import { Clock } from '../natura/clock';
import { DOMAINS, SCALES, type Ctx, type Fields, type Happening, type System } from '../natura/contract';
import type { Stream } from '../natura/random';
import { getFileStem } from '../../content/file-kinds/project-paths';
import { getNeighbour, type HexGrid } from '../../base/hex/hex-grid';
import { getSizeFields } from '../systems/framework/natura-space';
import { getTurnNumber, type WorldParams } from '../systems/framework/builtin-adapter';
import type { Pair } from '../systems/framework/builtin-system';
import type { Sandbox } from './sandbox';
import { ScriptBridge, type GuestQueryHandler } from './script-bridge';
import { findKeyLine, createScriptError, type Script } from './script-errors';
import type { ScriptLog } from './script-log';

/** The sandbox and the log that the scripts of one world share. */
export interface ScriptHost {
  sandbox: Sandbox;
  log: ScriptLog;
  onSlowScript?(path: string): void;
}

interface ScriptReport {
  values: Fields;
  grids: string[];
  events: Happening[];
  /** The state of the shared random stream after the call. */
  shared: number;
}

const createNeighbourTable = (grid: HexGrid): Int32Array =>
  new Int32Array(grid.width * grid.height * 6).map((_, entry) => getNeighbour(grid, Math.floor(entry / 6), entry % 6));

const createQueryHandler =
  (grid: HexGrid, clock: Clock, fields: Ctx['fields'], inputs: Ctx['inputs']): GuestQueryHandler =>
  ([topic, first, second]) => {
    if (topic === 'systems') return Object.keys(fields);
    if (topic === 'names') return Object.keys(fields[first]);
    if (topic === 'field') return fields[first][second];
    if (topic === 'input') return inputs[first];
    if (topic === 'clock') return new Clock(clock.t)[first as 'phase'](Number(second));
    return createNeighbourTable(grid);
  };

/** A script's most recent output, with its per-tile arrays copied into kernel memory. */
class RunningScript {
  values: Fields = {};
  emittedEvents: Happening[] = [];
  readonly grids = new Map<string, Pair>();

  constructor(
    private readonly script: Script,
    private readonly params: WorldParams,
    /** All scripts of the world, because the limits apply to their total. */
    private readonly allScripts: RunningScript[],
  ) {
    allScripts.push(this);
  }

  getFields(): Fields {
    const grids = Object.fromEntries([...this.grids].map(([name, pair]) => [name, pair.now]));
    return { ...this.values, ...grids, ...getSizeFields(this.params.generated.grid) };
  }

  applyReport({ values, grids, events }: ScriptReport, arrays: Float32Array[]): void {
    this.values = values;
    grids.forEach((name, index) => this.#storeGrid(name, arrays[index]));
    if (!Array.isArray(events) || events.some((event) => typeof event?.kind !== 'string')) {
      throw this.#createError(
        'script-error',
        'events',
        'events() must give a list of objects that each have a "kind".',
      );
    }
    if (this.allScripts[0] === this) for (const running of this.allScripts) running.emittedEvents = [];
    this.emittedEvents = events;
    if (
      this.allScripts.reduce((sum, { emittedEvents }) => sum + emittedEvents.length, 0) > LIMITS.scriptEventsPerTurn
    ) {
      const limit = LIMITS.scriptEventsPerTurn.toLocaleString('en-US');
      throw this.#createError(
        'script-limit',
        'events',
        `A world's scripts may report ${limit} events a turn together.`,
      );
    }
  }

  /** Throws if a biome has a range over a field that `system` does not expose, which would silently read as 0. */
  checkRanges(system: string): void {
    for (const { id, climate } of this.params.environment.biomes) {
      for (const key of Object.keys(climate)) {
        const name = key.slice(system.length + 1);
        if (!key.startsWith(`${system}.`) || this.grids.has(name)) continue;
        const { hint } = getNameHint(name, [...this.grids.keys()]);
        const cause = `The biome ${quoteText(id)} has a range over ${quoteText(key)}, but after init there is no such field`;
        throw this.#createError('script-error', 'fields', cause + hint);
      }
    }
  }

  #storeGrid(name: string, values: Float32Array): void {
    const { state } = this.params;
    const tileCount = state.zeros.length;
    if (values.length !== tileCount) {
      const message = `The field ${quoteText(name)} has ${values.length} values. Give it one a tile: params.tiles is ${tileCount}.`;
      throw this.#createError('script-error', 'fields', message);
    }
    const invalidTile = values.findIndex((value) => !Number.isFinite(value));
    if (invalidTile >= 0) {
      throw this.#createError(
        'script-error',
        'fields',
        `The field ${quoteText(name)} is ${values[invalidTile]} at tile ${invalidTile}.`,
      );
    }
    if (
      !this.grids.has(name) &&
      this.allScripts.reduce((sum, { grids }) => sum + grids.size, 0) >= LIMITS.scriptFields
    ) {
      throw this.#createError(
        'script-limit',
        'fields',
        `A world's scripts may expose ${LIMITS.scriptFields} fields together.`,
      );
    }
    const pair = this.grids.getOrInsertComputed(name, () => state.pair(Float32Array));
    pair.next.set(values);
    pair.swap();
  }

  #createError(code: string, key: string, message: string): Error {
    return createScriptError(this.script, code, message, findKeyLine(this.script, key));
  }
}

function readSystemIdentity(
  script: Script,
  bridge: ScriptBridge,
  reservedNames: string[],
): Pick<System, 'name' | 'domain' | 'scale'> {
  const stem = getFileStem(script.path);
  const [description] = bridge.call('describe', {});
  const {
    name = stem,
    domain = 'physical',
    scale = 'local',
    isSystem,
  } = description as Partial<System> & { isSystem: boolean };
  const createError = (key: string, message: string): Error =>
    createScriptError(script, 'script-error', message, findKeyLine(script, key));
  if (!isSystem)
    throw createError('init', 'A script must "export default" an object with the functions init and step.');
  if (name !== stem)
    throw createError('name', `Content knows this system by its file, so its name must be ${quoteText(stem)}.`);
  if (reservedNames.includes(name))
    throw createError('name', `${quoteText(name)} is the name of a stock system. Rename the file.`);
  if (!DOMAINS.includes(domain)) throw createError('domain', `The domain must be one of ${DOMAINS.join(', ')}.`);
  if (!SCALES.includes(scale)) throw createError('scale', `The scale must be one of ${SCALES.join(', ')}.`);
  return { name, domain, scale };
}

/**
 * Creates a Natura system for each of the environment's scripts. A script error is thrown as a `UserError` with its
 * line.
 */
export function createScriptSystems(
  host: ScriptHost,
  params: WorldParams,
  reservedNames: string[],
): System<RunningScript>[] {
  const { environment, generated, started } = params;
  const { grid } = generated;
  const allScripts: RunningScript[] = [];
  const map = {
    ...getSizeFields(grid),
    topology: grid.topology,
    biomeTags: environment.biomes.map(({ tags }) => tags),
  };

  return environment.scripts.map((script) => {
    let [turn, logIndex] = [0, 0];
    const bridge = new ScriptBridge(host.sandbox, script, grid.width * grid.height, {
      onLog: (level, text) => host.log.add({ file: script.path, turn, level, text }, logIndex++),
      onSlowCall: () => host.onSlowScript?.(script.path),
    });
    const identity = readSystemIdentity(script, bridge, reservedNames);
    return {
      ...identity,
      swapsBuffers: true,
      init(rng, _params, clock) {
        const running = new RunningScript(script, params, allScripts);
        bridge.queryHandler = createQueryHandler(grid, clock, started, {});
        const [report, grids] = bridge.call('init', {
          seed: (rng as Stream).state,
          t: clock.t,
          units: clock.units,
          map,
        });
        running.applyReport(report as ScriptReport, grids);
        running.checkRanges(identity.name);
        started[identity.name] = running.getFields();
        return running;
      },
      step(running, { clock, fields, inputs, rng, dt }) {
        const shared = rng as Stream;
        [turn, logIndex] = [getTurnNumber(clock, environment), 0];
        bridge.queryHandler = createQueryHandler(grid, clock, fields, inputs);
        const [report, grids] = bridge.call('step', {
          t: clock.t,
          dt,
          inputs: Object.keys(inputs),
          state: shared.state,
        });
        shared.state = (report as ScriptReport).shared;
        running.applyReport(report as ScriptReport, grids);
        return running;
      },
      fields: (running) => running.getFields(),
      events: (running) => running.emittedEvents,
    };
  });
}
