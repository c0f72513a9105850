import type { Editor } from './feature';

/** The registry of editor form components by selection kind. Obtain it with `workspace.use`. */
export class EditorRegistry {
  private readonly components = new Map<string, Editor['component']>();

  registerEditors(editors: readonly Editor[]): void {
    for (const { kind, component } of editors) this.components.set(kind, component);
  }

  findEditor(kind: string): Editor['component'] | undefined {
    return this.components.get(kind);
  }
}
