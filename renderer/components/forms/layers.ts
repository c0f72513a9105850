import BookOpen from '@lucide/svelte/icons/book-open';
import CircleDashed from '@lucide/svelte/icons/circle-dashed';
import GitFork from '@lucide/svelte/icons/git-fork';
import Globe from '@lucide/svelte/icons/globe';
import Library from '@lucide/svelte/icons/library';
import Package from '@lucide/svelte/icons/package';
import Puzzle from '@lucide/svelte/icons/puzzle';
import type { Layer, Origin } from '@shared/project/files/traced';
import type { Icon } from '../../ui/widgets';

export const LAYER_ICONS: Record<Layer, Icon> = {
  library: BookOpen,
  collection: Library,
  environment: Globe,
  pack: Package,
  mod: Puzzle,
};

export function getOriginIcon(origin: Origin | undefined): Icon {
  if (!origin) return CircleDashed;
  return origin.inheritedFrom ? GitFork : LAYER_ICONS[origin.layer];
}

/** Formats the source of `origin`, such as "collection tropical", "savanna, in environment earth" or "the default". */
export function formatOriginSource(origin: Origin | undefined): string {
  if (!origin) return 'the default';
  const source = origin.layer === 'library' ? origin.owner || 'the project' : `${origin.layer} ${origin.owner}`;
  return origin.inheritedFrom ? `${origin.inheritedFrom}, in ${source}` : source;
}

export const formatOriginLocation = ({ file, line }: Origin): string =>
  `${file.slice(file.lastIndexOf('/') + 1)}:${line}`;
