import { toBounds } from '../../../engine/classification/bounds';
import type { Diagnostic } from '../../../base/diagnostics/diagnostic';
import { quoteText } from '../../../base/diagnostics/suggest';
import type { ResolvedEnvironment } from '../../../project/environments/resolve-environment';
import { GENERATED_FIELDS } from '../../../engine/generation/generated-world';

/** Returns a warning for each placement rule or substrate range over a field that is not in `GENERATED_FIELDS`. */
export const findRangesOnSimulatedFields = ({ placementRules, substrates }: ResolvedEnvironment): Diagnostic[] =>
  [...placementRules, ...substrates].flatMap((rule) =>
    toBounds(rule.value.where)
      .filter(({ field }) => !GENERATED_FIELDS.includes(field))
      .map(({ key }) =>
        rule.diagnose(
          'warning',
          'idle-range',
          ['where', key],
          `${quoteText(key)} is still 0 everywhere when ${quoteText(rule.value.id)} is laid, before the systems start. Use a field of the ground or the usual climate, or \`on_tags\`.`,
        ),
      ),
  );
