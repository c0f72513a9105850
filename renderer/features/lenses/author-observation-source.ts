import { describeField } from '@shared/content/fields/field-table';
import { isDerivedLens, lensFields } from '@shared/gameplay/lenses/lens-fields';
import type { Lens } from '@shared/content/schemas/lens-schema';
import { LensView } from '@shared/gameplay/lenses/lens-view';
import { isMapTooLargeForFullHistory, getFullHistorySpan } from '@shared/gameplay/observation/full-history';
import { formatList } from '../../workspace/formatting';
import type { WorldSubscription } from '../../components/world/world-subscription.svelte';
import { formatProgressMessage } from './time-slice-scheduler.svelte';
import type { HistorySubscription } from './history-subscription.svelte';
import type { LensObservationSource } from './lens-observation-source';

/** Returns an observation source for the entire world of `feed`, with every lens unlocked. */
export function createAuthorObservationSource(
  feed: WorldSubscription,
  survey: HistorySubscription,
): LensObservationSource | undefined {
  if (!feed.displayed) return undefined;
  const { frame, environment } = feed.displayed;
  const evidence = survey.getObservations(frame);

  function describeMissingData(lens: Lens): string | undefined {
    const missing = lensFields(lens).filter((field) => feed.response?.fieldNames.includes(field) === false);
    if (missing.length > 0) {
      return `${environment.name} does not simulate ${formatList(missing.map((field) => describeField(field).label))}.`;
    }
    if (!isDerivedLens(lens)) return undefined;
    const map = { ...frame, turnsPerYear: environment.climate.turns_per_year };
    if (!new LensView(lens, evidence).readOrDefault(undefined)) {
      if (survey.progress !== undefined) return formatProgressMessage(survey.progress);
      return isMapTooLargeForFullHistory(lens, map)
        ? 'This map is too large to keep that much history of. Try the lens on a smaller one, or in the Chronicle.'
        : 'This world has too little history to show.';
    }
    const { last } = getFullHistorySpan([lens], frame.turn, map);
    return last > frame.turn ? `It needs more history, so this looks ahead to turn ${last}.` : undefined;
  }

  return {
    frame,
    environment,
    getLensView: (lens) => new LensView(lens, evidence),
    getLockReason: () => undefined,
    getMissingDataMessage: describeMissingData,
  };
}
