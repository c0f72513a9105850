import type { Tech } from '../../content/schemas/tech-schema';

export const PREREQUISITE_KEYS = ['requires', 'requires_any'] as const;

export type PrerequisiteKey = (typeof PREREQUISITE_KEYS)[number];

/** Returns the direct prerequisites of a tech, from both `requires` and `requires_any`. */
export const listPrerequisites = ({ requires, requires_any = [] }: Tech): string[] => [
  ...new Set([...requires, ...requires_any]),
];

/**
 * Returns a map whose keys are the tech `id` and its transitive prerequisites. Each prerequisite maps to the next tech
 * on a shortest path to `id`, and `id` maps to undefined.
 */
export function getTechAncestry(techs: readonly Tech[], id: string): Map<string, string | undefined> {
  const prerequisitesById = new Map(techs.map((tech) => [tech.id, listPrerequisites(tech)]));
  const dependentById = new Map<string, string | undefined>([[id, undefined]]);
  for (const dependent of dependentById.keys()) {
    for (const prerequisite of prerequisitesById.get(dependent) ?? [])
      if (!dependentById.has(prerequisite)) dependentById.set(prerequisite, dependent);
  }
  return dependentById;
}

/**
 * Returns the ids on the shortest path from the tech `from` to its transitive prerequisite `to`, inclusive, or
 * undefined if there is no such path.
 */
export function findPrerequisiteChain(techs: readonly Tech[], from: string, to: string): string[] | undefined {
  const dependentById = getTechAncestry(techs, from);
  if (!dependentById.has(to)) return undefined;
  const chain = [];
  for (let id: string | undefined = to; id !== undefined; id = dependentById.get(id)) chain.push(id);
  return chain.reverse();
}

/**
 * Returns the `techs` whose requirements can be satisfied, in topological order. A requirement is a list of ids, any
 * one of which satisfies it.
 */
function sortByRequirements(techs: readonly Tech[], listRequirements: (tech: Tech) => string[][]): Tech[] {
  const unmet = new Map(techs.map((tech) => [tech, new Set(listRequirements(tech))]));
  const dependentsById = new Map(techs.map(({ id }): [string, [Tech, string[]][]] => [id, []]));
  for (const [tech, requirements] of unmet)
    for (const requirement of requirements)
      for (const id of requirement) dependentsById.get(id)?.push([tech, requirement]);
  const order = techs.filter((tech) => unmet.get(tech)!.size === 0);
  for (const { id } of order) {
    for (const [tech, requirement] of dependentsById.get(id)!) {
      if (unmet.get(tech)!.delete(requirement) && unmet.get(tech)!.size === 0) order.push(tech);
    }
  }
  return order;
}

/** Returns the `techs` that can be researched, omitting those that depend unavoidably on a missing tech or a cycle. */
export const listResearchableTechs = (techs: readonly Tech[]): Tech[] =>
  sortByRequirements(techs, ({ requires, requires_any = [] }) =>
    [...requires.map((id) => [id]), requires_any].filter((requirement) => requirement.length > 0),
  );

/** Returns `techs` with each after all of its prerequisites. Techs that are in a cycle or depend on one are omitted. */
export function sortTechsTopologically(techs: readonly Tech[]): Tech[] {
  const ids = new Set(techs.map(({ id }) => id));
  return sortByRequirements(techs, (tech) => listPrerequisites(tech).flatMap((id) => (ids.has(id) ? [[id]] : [])));
}

/** Returns disjoint prerequisite cycles in `techs`. In each cycle, a tech is followed by its prerequisite. */
export function findTechCycles(techs: readonly Tech[]): Tech[][] {
  const unsorted = new Map(techs.map((tech) => [tech.id, tech]));
  for (const { id } of sortTechsTopologically(techs)) unsorted.delete(id);
  const visited = new Set<Tech>();
  return [...unsorted.values()].flatMap((tech) => {
    const path = [];
    // Every unsorted tech has an unsorted prerequisite, so each path ends at a visited tech.
    for (; !visited.has(tech); tech = unsorted.get(listPrerequisites(tech).find((id) => unsorted.has(id))!)!) {
      visited.add(tech);
      path.push(tech);
    }
    return path.includes(tech) ? [path.slice(path.indexOf(tech))] : [];
  });
}
