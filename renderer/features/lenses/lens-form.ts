import type { EditBuilder } from '@shared/project/edit-builders/edit-builder';
import type { JsonObject, JsonPath } from '@shared/base/json/json-value';
import { findStaleValues } from '@shared/authoring/checks/packs/lens-scales';
import type { Lens } from '@shared/content/schemas/lens-schema';
import { Form } from '../../components/forms/form';

/**
 * The form for a lens. If an edit changes the scale in which a range, interval or threshold is expressed, the same edit
 * removes that stale value.
 */
export class LensForm extends Form<Lens> {
  override applyChange(
    verb: string,
    path: JsonPath,
    buildEdit: (edit: EditBuilder) => EditBuilder,
    coalesceKey?: string,
  ): void {
    // Coalesced edits skip the stale-value check: they occur many times per second, and change a number or a string but
    // never a field reference.
    super.applyChange(
      verb,
      path,
      coalesceKey ? buildEdit : (edit) => this.removeStaleValues(buildEdit(edit)),
      coalesceKey,
    );
  }

  private removeStaleValues(edit: EditBuilder): EditBuilder {
    const { workspace, target, value } = this;
    const pack = workspace.project.with(edit.build('').changes).pack(workspace.packId);
    const traced = pack.lenses.find((lens) => lens.value.id === value.id);
    if (!traced) return edit;
    const edited = new Form(workspace, { ...target, traced });
    // An override replaces an entire list, so each list is staged once.
    for (const paths of Map.groupBy(findStaleValues(value, traced.value), ([, list]) => list).values()) {
      const listPath = paths[0].slice(0, 2);
      const items = (edited.getRawValue(listPath) as JsonObject[]).map((item) => ({ ...item }));
      for (const [, , index, key] of paths) delete items[index][key];
      edited.stageSet(edit, listPath, items);
    }
    return edit;
  }
}
