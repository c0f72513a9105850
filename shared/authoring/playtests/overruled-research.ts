import type { LensRules } from '../../gameplay/lenses/lens-rules';
import { Knowledge, NEVER, type ResearchPlan } from '../../gameplay/techs/knowledge';

/**
 * Returns a sentence for each tech or magic tier of `plan` that is known before its planned turn, naming the tech or
 * tier that requires it.
 */
export function describeOverriddenResearchTurns(
  plan: ResearchPlan,
  { techs, schools }: Pick<LensRules, 'techs' | 'schools'>,
): string[] {
  const knowledge = new Knowledge(plan, techs);
  const getName = (entities: readonly { id: string; name: string }[], id: string): string =>
    entities.find((entity) => entity.id === id)?.name ?? id;
  const formatSentence = (name: string, knownTurn: number, plannedTurn: number, cause: string): string =>
    `${name} is known from turn ${knownTurn}, not ${plannedTurn}, because ${cause} requires it.`;

  const techEntries = Object.entries(plan.research);
  const techSentences = techEntries.flatMap(([id, plannedTurn]) => {
    const knownTurn = knowledge.getTechTurn(id);
    if (knownTurn === plannedTurn) return [];
    const cause = techEntries.find(
      ([otherId, turn]) =>
        turn === knownTurn &&
        new Knowledge({ research: { [otherId]: turn }, magic: {} }, techs).getTechTurn(id) !== NEVER,
    );
    return formatSentence(
      getName(techs, id),
      knownTurn,
      plannedTurn,
      cause ? getName(techs, cause[0]) : 'another tech',
    );
  });

  const tierSentences = Object.entries(plan.magic).flatMap(([school, turnByTier]) =>
    Object.entries(turnByTier).flatMap(([tier, plannedTurn]) => {
      const knownTurn = knowledge.getTierTurn(school, Number(tier));
      if (knownTurn === plannedTurn) return [];
      const higherTier = Object.keys(turnByTier).findLast((otherTier) => turnByTier[otherTier] === knownTurn);
      return formatSentence(`${getName(schools, school)} tier ${tier}`, knownTurn, plannedTurn, `tier ${higherTier}`);
    }),
  );
  return [...techSentences, ...tierSentences];
}
