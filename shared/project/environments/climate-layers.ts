import type { JsonObject } from '../../base/json/json-value';
import { toFileContribution, type Contribution } from '../files/traced';
import type { ComposedPack } from './composed-pack';
import { findEnvironment, type EnvironmentEntry } from './environment-entry';

export interface ClimateLayers {
  /** The contributions to the climate parameters, in increasing precedence. */
  contributions: Contribution[];
  /**
   * Whether a `null` layer disables the environment's climate. Later parameters for this environment re-enable it; a
   * pack's parameters for all environments do not.
   */
  isDisabled: boolean;
}

/** Collects the climate parameters that the environment `entry`, its pack and their mods define. */
export function collectClimateLayers({ stack, environments }: ComposedPack, entry: EnvironmentEntry): ClimateLayers {
  const contributions: Contribution[] = [];
  let isDisabled = false;
  for (const packLayer of stack.packLayers) {
    for (const source of stack.listLayerSharedSources(
      packLayer,
      'climate_params',
      'environment',
      ({ owner }) => owner === entry.directory,
    )) {
      contributions.push(toFileContribution(source));
      isDisabled = source.file.document.value === null;
    }
    for (const source of stack.listLayerPackSources(packLayer, 'pack_climate_params')) {
      const { environments: byEnvironment, ...commonParams } = source.file.value ?? {};
      contributions.push({ ...source, path: [], patch: commonParams });
      isDisabled ||= source.file.document.value === null;
      for (const [name, patch] of Object.entries((byEnvironment ?? {}) as Record<string, JsonObject | null>)) {
        if (findEnvironment(environments, name) !== entry) continue;
        contributions.push({ ...source, path: ['environments', name], patch: patch ?? {} });
        isDisabled = patch === null;
      }
    }
  }
  return { contributions, isDisabled };
}
