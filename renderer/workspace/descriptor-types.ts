import type { ResolvedPack } from '@shared/project/resolved-pack';
import type { Project } from '@shared/project/project';
import type { Icon } from '../ui/widgets';

/** A file, or one entry of a list file. */
export interface EntryReference {
  file: string;
  entry?: string;
}

/** The display data of a selection, used by the explorer, the palette and the editor's title. */
export interface SelectionDescriptor {
  name: string;
  /** A subtitle with the kind and the owner. */
  about: string;
  icon: Icon;
  color?: string;
  /** The entries that define the selected item, by descending precedence. */
  definitions: EntryReference[];
}

export interface Scope {
  project: Project;
  pack: ResolvedPack;
  environmentId: string | undefined;
}
