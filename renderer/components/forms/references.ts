import { findBuiltinField } from '@shared/content/fields/field-table';
import type { ReferenceKind } from '@shared/base/schema/schema-types';
import type { Option } from '../../ui/widgets';
import type { Workspace } from '../../workspace/workspace.svelte';

/** Returns the picker options for a reference of `kind`, with display names and biome colours. */
export function listReferenceOptions(workspace: Workspace, kind: ReferenceKind): Option[] {
  if (kind === 'environment') return workspace.pack.environments.map(({ id, name }) => ({ value: id, label: name }));
  const biomes = kind === 'biome' ? (workspace.environment?.environment.biomes ?? []) : [];
  const biomeById = new Map(biomes.map((biome) => [biome.id, biome]));
  const names = new Set([...biomeById.keys(), ...workspace.project.getNames(kind)]);
  return [...names].flatMap((value): Option[] => {
    const field = kind === 'field' ? findBuiltinField(value) : undefined;
    if (field) return field.name === value ? [{ value, label: field.label, detail: field.system }] : [];
    const biome = biomeById.get(value);
    return [{ value, label: biome?.name ?? value, color: biome?.color }];
  });
}
