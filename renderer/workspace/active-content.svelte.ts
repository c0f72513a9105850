import type { Project } from '@shared/project/project';
import { listLocalBasePacks } from './locks';
import type { PersistedValue } from './preferences.svelte';

interface ActiveContentSource {
  getProject(): Project;
  requestedPackId: PersistedValue<string>;
  requestedEnvironmentId: PersistedValue<string>;
}

/** The pack and environment that the studio displays. A requested id that does not exist falls back to the default. */
export class ActiveContent {
  /** The id of the active pack, or undefined if the project has no pack. */
  readonly packId = $derived.by(() => {
    const { packs } = this.project;
    return (packs.find(({ id }) => id === this.source.requestedPackId.value) ?? packs[0])?.id as string | undefined;
  });

  readonly pack = $derived(this.project.pack(this.packId));

  /** The local packs that `pack` depends on, in load order. */
  readonly basePacks = $derived(listLocalBasePacks(this.project.packs, this.pack.entry));

  /** The id of the active environment, or undefined if `pack` has no environment. */
  readonly environmentId = $derived.by(() => {
    const { pack, source } = this;
    const entry =
      pack.findEnvironment(source.requestedEnvironmentId.value) ?? pack.defaultEnvironment ?? pack.environments[0];
    return entry?.id as string | undefined;
  });

  readonly environment = $derived(
    this.environmentId === undefined ? undefined : this.pack.environment(this.environmentId),
  );

  constructor(private readonly source: ActiveContentSource) {}

  get project(): Project {
    return this.source.getProject();
  }

  activatePack(id: string): void {
    this.source.requestedPackId.value = id;
  }

  activateEnvironment(id: string): void {
    this.source.requestedEnvironmentId.value = id;
  }
}
