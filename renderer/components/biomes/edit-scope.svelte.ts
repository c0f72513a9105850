import type { Workspace } from '../../workspace/workspace.svelte';
import { getNarrowestScope, type Scope } from './biome-forms';

/** The scope of biome edits, shared by the form, the chart and the table. */
export class EditScope {
  /** Derived separately, so that an edit, which replaces the project, does not reset `value`. */
  private readonly narrowestScope = $derived.by(() => getNarrowestScope(this.workspace));

  /**
   * The selected scope. It resets on each selection change, so that a wider scope never applies to the next selection.
   */
  value: Scope = $derived.by(() => {
    const { selection } = this.workspace;
    const isFromCollection = selection?.collection && !selection.environment;
    return isFromCollection && this.narrowestScope === 'environment' ? 'collection' : this.narrowestScope;
  });

  constructor(private readonly workspace: Workspace) {}
}
