import type { Project } from '@shared/project/project';

/** The debounce delay. It exceeds the typical interval between keystrokes within a word. */
const DEBOUNCE_MS = 180;

/**
 * Debounces validation of the entire project during typing or dragging, so that it does not delay the text, lens and
 * world updates.
 */
export class DebouncedValidation {
  /** The most recently validated project. Initially the opened project. */
  project: Project;

  /**
   * Must be called in a component or an effect root. Validation is debounced only while `isMidGesture` returns true.
   */
  constructor(getLatestProject: () => Project, isMidGesture: () => boolean) {
    this.project = $state.raw(getLatestProject());
    $effect(() => {
      const project = getLatestProject();
      const timer = setTimeout(() => (this.project = project), isMidGesture() ? DEBOUNCE_MS : 0);
      return () => clearTimeout(timer);
    });
  }
}
