import type { ClimateParams } from '@shared/content/schemas/climate-params-schema';
import { ClimateParamsSchema } from '@shared/content/schemas/climate-params-schema';
import { describeField } from '@shared/content/fields/field-table';
import { applySchemaDefaults, type Schema } from '@shared/base/schema/schema-walk';
import type { Workspace } from '../../workspace/workspace.svelte';
import { WorldState } from '../world/world-state.svelte';

const DEFAULT_CLIMATE = applySchemaDefaults(ClimateParamsSchema as Schema, {}) as ClimateParams;

/**
 * Returns the climate parameters of `environment`, or the defaults if it is undefined. They convert stored values to
 * physical units.
 */
export const getClimateParams = ({ environment }: Pick<Workspace, 'environment'>): ClimateParams =>
  environment?.environment.climate ?? DEFAULT_CLIMATE;

/**
 * Returns the name of the field that a biome range on field `name` is tested against: its annual mean if it has one,
 * otherwise the field itself.
 */
export function resolveRangeField(name: string): string {
  const field = describeField(name);
  return field.annualMean ?? field.name;
}

/** Subscribes `owner` to the world fields returned by `getNames` while the calling component is mounted. */
export function useWorldFields(workspace: Workspace, owner: string, getNames: () => string[]): WorldState {
  const world = workspace.use(WorldState);
  const requestedKey = $derived(getNames().join(' '));
  $effect(() => world.requestFields(owner, requestedKey.split(' ').filter(Boolean)));
  $effect(() => () => world.requestFields(owner, []));
  return world;
}
