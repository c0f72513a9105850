import type { Diagnostic } from '../../base/diagnostics/diagnostic';
import type { EntityKind } from '../../content/entities/entity-kind';
import { GOAL_KIND, LENS_KIND, RAMP_KIND, SCHOOL_KIND, TECH_KIND } from '../../content/entities/entity-kinds';
import { listEntityKinds } from '../../content/entities/kind-lookup';
import type { Goal } from '../../content/schemas/goals-schema';
import type { Lens } from '../../content/schemas/lens-schema';
import type { Ramp } from '../../content/schemas/ramp-schema';
import { composeEntities, listEntityContributions } from '../packs/compose-entities';
import type { Game, Plane, World } from '../../content/schemas/game-schema';
import type { LayerBitReassignment } from '../packs/layer-bit-reassignment';
import { reassignLayerBits } from '../packs/layer-bits';
import { LayerStack, type PackLayer } from '../packs/layer-stack';
import { resolveLoadOrder } from '../packs/load-order';
import { composeGameList, mergeGameSettings } from '../packs/merge-games';
import type { PackEntry } from '../packs/pack-entry';
import type { FileIndex } from '../files/file-index';
import { FILE_KINDS } from '../../content/file-kinds/file-kinds';
import { composeEntity, getTracedValues, type Source, type Traced } from '../files/traced';
import type { School, Tech } from '../../content/schemas/tech-schema';
import { findEnvironment, listEnvironments, type EnvironmentEntry } from './environment-entry';

/**
 * A pack with its base pack and mods applied and its environments still unresolved: the input to environment
 * resolution.
 */
export class ComposedPack {
  readonly stack: LayerStack;
  readonly environments: EnvironmentEntry[];
  /** The pack's id, name and version, with the worlds, planes, lens categories and aliases of the entire load order. */
  readonly game: Game;
  readonly worlds: Traced<World>[];
  readonly planes: Traced<Plane>[];
  readonly lensCategories: string[];
  /** Each lens's category is `contributions[0].file.owner`, which for a pack's own lens is the pack's directory. */
  readonly lenses: Traced<Lens>[];
  readonly reassignedLayerBits: LayerBitReassignment[];
  readonly ramps: Traced<Ramp>[];
  readonly techs: Traced<Tech>[];
  readonly schools: Traced<School>[];
  /** The pack's own goals. A mod does not inherit those of its base pack. */
  readonly goals: Traced<Goal>[];
  /** The paths of the files that its pack-scope entities are composed from. */
  readonly files = new Set<string>();
  /** The errors from resolving the load order. */
  readonly diagnostics: Diagnostic[];
  private readonly entitiesByKind = new Map<EntityKind, Traced<{ id: string }>[]>();

  constructor(
    index: FileIndex,
    packs: PackEntry[],
    readonly entry: PackEntry | undefined,
    mods: string[],
  ) {
    const { chain, diagnostics } = entry ? resolveLoadOrder(packs, entry, mods) : { chain: [], diagnostics: [] };
    this.diagnostics = diagnostics;
    this.stack = new LayerStack(index, chain);
    this.environments = listEnvironments(this.stack);

    const gameFiles = this.stack.listPackSources('game');
    this.worlds = composeGameList(gameFiles, 'worlds');
    this.planes = composeGameList(gameFiles, 'planes');
    this.game = {
      ...(entry?.game ?? composeEntity<Game>(FILE_KINDS.game.schema, [], { id: 'project' })).value,
      worlds: entry ? getTracedValues(this.worlds) : this.environments.map(({ id }) => ({ id, environment: id })),
      planes: getTracedValues(this.planes),
      ...mergeGameSettings(gameFiles),
    };
    const lensFiles = this.stack.listSharedSources('lenses', 'library');
    this.lensCategories = this.game.resources.lenses ?? [...new Set(lensFiles.map(({ file }) => file.owner))];

    for (const kind of listEntityKinds('pack')) {
      const sources = this.stack.packLayers.flatMap((packLayer) => this.listSources(kind, packLayer));
      for (const { file } of sources) this.files.add(file.path);
      const contributions = sources.flatMap((source) => listEntityContributions(kind, source));
      this.entitiesByKind.set(kind, composeEntities(kind, contributions, this.game));
    }
    const { lenses, reassignments } = reassignLayerBits(this.getEntities(LENS_KIND), chain);
    this.entitiesByKind.set(LENS_KIND, lenses);
    this.lenses = lenses;
    this.reassignedLayerBits = reassignments;
    this.ramps = this.getEntities(RAMP_KIND);
    this.techs = this.getEntities(TECH_KIND);
    this.schools = this.getEntities(SCHOOL_KIND);
    this.goals = this.getEntities(GOAL_KIND);
  }

  /** Returns the entities of `kind`, which must have the `pack` scope, without the excluded ones. */
  getEntities<Value extends { id: string }>(kind: EntityKind<Value>): Traced<Value>[] {
    return this.entitiesByKind.get(kind) as Traced<Value>[];
  }

  /** The environment of the first world or, if there is no world, the first environment. */
  get defaultEnvironment(): EnvironmentEntry | undefined {
    const [first] = this.game.worlds;
    return first ? findEnvironment(this.environments, first.environment) : this.environments[0];
  }

  /** Finds an environment by its id or directory name, or by the id of a world or plane. */
  findEnvironment(name: string): EnvironmentEntry | undefined {
    const worldOrPlane = [...this.game.worlds, ...this.game.planes].find(({ id }) => id === name);
    return (
      findEnvironment(this.environments, name) ??
      (worldOrPlane && findEnvironment(this.environments, worldOrPlane.environment))
    );
  }

  /** The distinct environments of its worlds and planes or, if it has none, the first environment. */
  get usedEnvironments(): EnvironmentEntry[] {
    const names = [...this.game.worlds, ...this.game.planes].map(({ environment }) => environment);
    if (names.length === 0) return this.environments.slice(0, 1);
    return [...new Set(names.flatMap((name) => findEnvironment(this.environments, name) ?? []))];
  }

  /** Returns the files of `packLayer` that list entities of `kind`, in ascending precedence. */
  private listSources(kind: EntityKind, packLayer: PackLayer): Source[] {
    const { stack } = this;
    if (kind.authoringOnly && packLayer.pack !== this.entry) return [];
    return [kind.embeddedIn ?? [], kind.listKey].flat().flatMap((fileKind) => {
      const library = stack.listLayerSharedSources(packLayer, fileKind, 'library');
      const subscribed =
        kind === LENS_KIND
          ? this.lensCategories.flatMap((category) => library.filter(({ file }) => file.owner === category))
          : library;
      return [...subscribed, ...stack.listLayerPackSources(packLayer, fileKind)];
    });
  }
}
