import type { Biome } from '@shared/content/schemas/biome-schema';
import type { Suggestion } from '@shared/engine/classification/reasoning';
import type { EditBuilder } from '@shared/project/edit-builders/edit-builder';
import type { Form } from '../forms';

/** Adds the suggested `ranges` and `priority` to `builder`. An unchanged range bound keeps its threshold name. */
export function stageSuggestion(
  builder: EditBuilder,
  form: Form<Biome>,
  { ranges, priority }: Suggestion,
): EditBuilder {
  for (const [key, range] of Object.entries(ranges)) {
    const ends = range.map((value, end) =>
      value === form.getValue(['climate', key, end]) ? form.getRawValue(['climate', key, end])! : value,
    );
    form.stageSet(builder, ['climate', key], ends);
  }
  return priority === undefined ? builder : form.stageSet(builder, ['priority'], priority);
}
