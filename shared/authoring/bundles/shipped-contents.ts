import type { ResolvedEnvironment } from '../../project/environments/resolve-environment';

export interface OmittedFile {
  path: string;
  reason: string;
}

/** The files that a zip will contain, and those that are omitted from it. */
export interface ShippedContents {
  /** Generated texts, by path in the zip. */
  texts: Map<string, string>;
  /** The project path of each file that is copied byte for byte, by path in the zip. */
  copies: Map<string, string>;
  omitted: OmittedFile[];
}

export const OMISSION_REASONS = {
  unused: 'Not used by this pack',
  excluded: 'Used only by excluded content',
  overridden: "Replaced by the pack's own file of this kind",
  outsidePackDirectories: "Not in the pack's data/, assets/, locales/ or maps/",
  outsideAssets: 'Not in the assets/ of its environment or collection',
  ignored: 'Hidden, backup or system file',
  unreadable: 'Unreadable, too large, or a link that leads out of the project',
};

/** Returns the directories of an environment's collections and of the environment itself, in increasing precedence. */
export const listEnvironmentDirectories = ({ entry }: ResolvedEnvironment): string[] => [
  ...entry.collections.map((id) => `worlds/collections/${id}/`),
  `worlds/${entry.directory}/`,
];
