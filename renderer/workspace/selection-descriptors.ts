import Braces from '@lucide/svelte/icons/braces';
import File from '@lucide/svelte/icons/file';
import FileCode from '@lucide/svelte/icons/file-code';
import Footprints from '@lucide/svelte/icons/footprints';
import Library from '@lucide/svelte/icons/library';
import MapIcon from '@lucide/svelte/icons/map';
import Network from '@lucide/svelte/icons/network';
import Package from '@lucide/svelte/icons/package';
import Target from '@lucide/svelte/icons/target';
import { findSelectableKind } from '@shared/content/entities/kind-lookup';
import { isAssetPath } from '@shared/content/file-kinds/assets';
import { isScriptPath } from '@shared/content/file-kinds/project-paths';
import { formatLabel } from './formatting';
import type { Icon } from '../ui/widgets';
import { findSelectedEntityDescriptor } from './entity-descriptors';
import { describeEnvironmentSelection } from './environment-descriptors';
import type { Selection } from './selection';
import type { Scope, SelectionDescriptor } from './descriptor-types';

export const describeFile = (file: string): SelectionDescriptor => ({
  name: file.slice(file.lastIndexOf('/') + 1),
  about: file,
  icon: isScriptPath(file) ? FileCode : isAssetPath(file) ? File : Braces,
  definitions: [{ file }],
});

export function describeSelection(scope: Scope, selection: Selection): SelectionDescriptor | undefined {
  const { project } = scope;
  const { kind, id, file } = selection;
  const entityKind = findSelectableKind(kind);
  if (entityKind) return findSelectedEntityDescriptor(scope, entityKind, selection);

  const owner = project.packs.find((entry) => entry.id === id);
  const describePackFile = (name: string, icon: Icon, path: string): SelectionDescriptor | undefined =>
    owner && {
      name,
      about: owner.name,
      icon,
      definitions: [{ file: `${owner.root}games/${owner.directory}/${path}` }],
    };

  switch (kind) {
    case 'environment':
      return describeEnvironmentSelection(scope, selection);
    case 'collection': {
      const collection = project.collections.find((entry) => entry.id === id);
      return (
        collection && {
          name: collection.name,
          about: 'Biome collection',
          icon: Library,
          definitions: [{ file: collection.file }],
        }
      );
    }
    case 'pack':
      return (
        owner && {
          name: owner.name,
          about: owner.isMod ? 'Mod' : 'Game pack',
          icon: Package,
          definitions: [{ file: owner.file }],
        }
      );
    case 'techs':
      return describePackFile('Tech tree', Network, 'data/techs.json');
    case 'goals':
      return describePackFile('Goals', Target, 'goals.json');
    case 'playtest':
    case 'map': {
      const [about, icon] =
        kind === 'map' ? (['Hand-made map', MapIcon] as const) : (['Playtest', Footprints] as const);
      return file && project.files.has(file)
        ? { name: formatLabel(id), about, icon, definitions: [{ file }] }
        : undefined;
    }
    default:
      return file ? describeFile(file) : undefined;
  }
}
