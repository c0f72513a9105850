import { EditBuilder } from '../../shared/project/edit-builders/edit-builder';

/** Returns the subset of a `Workspace` that a `Form` uses, backed by `project`. Errors propagate to the caller. */
export function createFormWorkspace(project, environmentId = project.environment().entry.id) {
  return {
    project,
    environmentId,
    get pack() {
      return this.project.pack();
    },
    get environment() {
      return this.pack.environment(this.environmentId);
    },
    getLock: () => undefined,
    runWithErrorToast: (operation) => operation(),
    edit() {
      return new EditBuilder(this.project.files);
    },
    applyChecked(edit) {
      this.project = this.project.with(edit.changes);
    },
  };
}
