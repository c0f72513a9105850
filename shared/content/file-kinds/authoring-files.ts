import { classifyPath } from './project-paths';

/**
 * Returns whether `path` is a goals or playtest file. These are used only during authoring, and `loadBundle` ignores
 * them.
 */
export function isAuthoringFile(path: string): boolean {
  const kind = classifyPath(path)?.kind;
  return kind === 'goals' || kind === 'playtest';
}
