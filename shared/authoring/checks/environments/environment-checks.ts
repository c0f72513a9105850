import type { Diagnostic } from '../../../base/diagnostics/diagnostic';
import { quoteText, getNameHint } from '../../../base/diagnostics/suggest';
import { findBuiltinField } from '../../../content/fields/field-table';
import { findRangesOnSimulatedFields } from './rule-checks';
import { getJsonChild } from '../../../base/json/json-value';
import { LIMITS } from '../../../base/limits';
import { FILE_KINDS } from '../../../content/file-kinds/file-kinds';
import { findMisplacedKeyWarning } from '../../../project/files/misplaced-keys';
import type { Traced } from '../../../project/files/traced';
import { describeUnknownKey } from '../../../project/files/unknown-keys';
import { findCouplingErrors } from '../../../engine/simulation/coupling-checks';
import { BUILTIN_SYSTEMS } from '../../../engine/systems/builtin-systems';
import { checkParameterEffects } from './control-checks';
import { findEnvironment } from '../../../project/environments/environment-entry';
import type { ResolvedEnvironment } from '../../../project/environments/resolve-environment';

function checkHasBiomes({ biomes, entry, diagnostics }: ResolvedEnvironment): Diagnostic[] {
  if (biomes.length > 0 || diagnostics.length > 0) return [];
  const message = `${quoteText(entry.id)} has no biomes, so it cannot make a world. Subscribe to a collection, or add a biome.`;
  return [entry.manifest.diagnose('warning', 'no-biomes', ['subscribes'], message)];
}

function checkPlacementRules({ placementRules, biomes, entry, pack }: ResolvedEnvironment): Diagnostic[] {
  const biomeIds = biomes.map(({ value }) => value.id);
  return placementRules.flatMap((rule) => {
    const { biome, portal } = rule.value;
    if (biome === undefined && portal === undefined) {
      return [
        rule.diagnose('warning', 'idle-rule', ['id'], 'This rule places nothing. Give it a `biome` or a `portal`.'),
      ];
    }
    if (biome !== undefined && !biomeIds.includes(biome)) {
      const message = `This rule places nothing, because ${quoteText(entry.id)} has no biome ${quoteText(biome)}${getNameHint(biome, biomeIds).hint}`;
      return [rule.diagnose('warning', 'unknown-biome', ['biome'], message)];
    }
    if (portal === undefined || findEnvironment(pack.usedEnvironments, portal)) return [];
    const { hint } = getNameHint(
      portal,
      pack.usedEnvironments.map(({ id }) => id),
    );
    return [
      rule.diagnose(
        'warning',
        'unknown-environment',
        ['portal'],
        `This portal leads nowhere, because no world or plane of the pack is made of ${quoteText(portal)}${hint}`,
      ),
    ];
  });
}

function checkCoverIdConflicts({ runtimeBiomes, environment }: ResolvedEnvironment): Diagnostic[] {
  return runtimeBiomes
    .filter(({ value }) => environment.biomes.some(({ id }) => id === value.id))
    .map((cover) =>
      cover.diagnose(
        'warning',
        'cover-clash',
        ['id'],
        `${quoteText(cover.value.id)} is both a biome and a runtime biome of ${quoteText(environment.id)}, so a game cannot tell their tags apart. Give one another id.`,
      ),
    );
}

/**
 * Warns about unknown keys in terrain_fractions.json. This needs the resolved environment, because the hint depends on
 * whether a key is a biome id.
 */
function checkFractionKeys({ terrainFractions, environment }: ResolvedEnvironment): Diagnostic[] {
  const knownKeys = Object.keys(FILE_KINDS.terrain_fractions.schema.properties!);
  const describeKey = (key: string): string | undefined => {
    if (environment.biomes.some(({ id }) => id === key))
      return `Hexloom does not read a share of ${quoteText(key)} here, since ranges place biomes. For a fixed share, write a placement rule with \`share\`.`;
    const isReported = terrainFractions.contributions.some(({ patch }) =>
      findMisplacedKeyWarning(knownKeys, patch, key),
    );
    return isReported ? undefined : describeUnknownKey(knownKeys, key)?.message;
  };
  return Object.keys(terrainFractions.value).flatMap((key) => {
    const message = knownKeys.includes(key) ? undefined : describeKey(key);
    return message === undefined ? [] : [terrainFractions.diagnose('warning', 'unknown-key', [key], message)];
  });
}

function checkListLengths({ runtimeBiomes, substrates, entry }: ResolvedEnvironment): Diagnostic[] {
  const lists: [noun: string, entities: Traced<unknown>[], limit: number][] = [
    ['covers', runtimeBiomes, LIMITS.coversPerEnvironment],
    ['substrates', substrates, LIMITS.substratesPerEnvironment],
  ];
  return lists
    .filter(([, entities, limit]) => entities.length > limit)
    .map(([noun, entities, limit]) => {
      const message = `${quoteText(entry.id)} has ${entities.length} ${noun}, over the limit of ${limit.toLocaleString('en-US')} an environment. Remove this one and those after it.`;
      return entities[limit].diagnose('error', `too-many-${noun}`, ['id'], message);
    });
}

/** Warns about ranges over a field of an optional system that the manifest does not enable. */
function checkIneffectiveRanges({ biomes, runtimeBiomes, species, environment }: ResolvedEnvironment): Diagnostic[] {
  const inactiveSystems = BUILTIN_SYSTEMS.filter((system) => system.isEnabled?.(environment) === false)
    .filter((system) => system.isEnabled?.({ ...environment, systems: [system.name] }))
    .map(({ name }) => name);
  const getFieldSystem = (key: string): string => findBuiltinField(key)?.system ?? '';
  const checkRanges = (entity: Traced<unknown>, rangesKey: string): Diagnostic[] =>
    Object.keys(getJsonChild(entity.value, rangesKey) ?? {})
      .filter((key) => inactiveSystems.includes(getFieldSystem(key)))
      .map((key) =>
        entity.diagnose(
          'warning',
          'idle-range',
          [rangesKey, key],
          `${quoteText(key)} is 0 everywhere in ${quoteText(environment.id)}, which does not run ${quoteText(getFieldSystem(key))}. Add that to the manifest's \`systems\`, or remove this range.`,
        ),
      );
  return [
    ...biomes.flatMap((biome) => checkRanges(biome, 'climate')),
    ...runtimeBiomes.flatMap((cover) => checkRanges(cover, 'when')),
    ...species.flatMap((speciesEntity) => checkRanges(speciesEntity, 'habitat')),
  ];
}

const checkCouplings = ({ environment, entry }: ResolvedEnvironment): Diagnostic[] =>
  environment.couplings.flatMap((coupling, index) =>
    findCouplingErrors(coupling).map(({ key, message, suggestion }) => ({
      ...entry.manifest.diagnose('error', 'bad-coupling', ['couplings', index, key], message),
      ...(suggestion !== undefined && { replacement: JSON.stringify(suggestion) }),
    })),
  );

/** Runs the environment-level checks on `resolved`, which must have composed without errors. */
export const checkEnvironment = (resolved: ResolvedEnvironment): Diagnostic[] =>
  [
    checkHasBiomes,
    checkPlacementRules,
    checkCoverIdConflicts,
    checkFractionKeys,
    checkListLengths,
    checkParameterEffects,
    checkIneffectiveRanges,
    findRangesOnSimulatedFields,
    checkCouplings,
  ].flatMap((check) => check(resolved));
