import {
  createArrayRule,
  assertArgument,
  NUMBER,
  OBJECT,
  createObjectRule,
} from '../../base/diagnostics/argument-checks';
import type { Gate } from '../../content/schemas/gate';
import type { School, Tech } from '../../content/schemas/tech-schema';

/** The turn on which a player learns each tech, and each tier of each magic school. */
export interface ResearchPlan {
  research: Record<string, number>;
  magic: Record<string, Record<string, number>>;
}

export const NEVER = Infinity;

function assertTurnsByKey(name: string, turns: Record<string, number>): void {
  assertArgument(name, turns, OBJECT);
  for (const [key, turn] of Object.entries(turns)) assertArgument(`${name}.${key}`, turn, NUMBER);
}

function assertPlan(plan: ResearchPlan): void {
  assertArgument('plan', plan, OBJECT);
  assertTurnsByKey('plan.research', plan.research);
  assertArgument('plan.magic', plan.magic, OBJECT);
  for (const [school, tiers] of Object.entries(plan.magic)) assertTurnsByKey(`plan.magic.${school}`, tiers);
}

/**
 * Computes the turn on which a player first knows each tech and magic tier. Learning a tech implies all of its
 * `requires`, and the first of its `requires_any` if none of them is known by then.
 */
export class Knowledge {
  private readonly techTurns = new Map<string, number>();
  private readonly magic: Map<string, Record<string, number>>;

  constructor(plan: ResearchPlan, techs: readonly Tech[]) {
    assertPlan(plan);
    assertArgument('techs', techs, createArrayRule(createObjectRule('a tech of pack.techs', 'id', 'requires')));
    const byId = new Map(techs.map((tech) => [tech.id, tech]));
    const planned = Object.entries(plan.research);
    for (const turn of new Set(planned.map(([, turn]) => turn).sort((a, b) => a - b))) {
      const learntTechs: Tech[] = [];
      const learnTechs = (ids: string[]): void => {
        for (const id of ids) {
          if (this.techTurns.has(id)) continue;
          this.techTurns.set(id, turn);
          const tech = byId.get(id);
          if (!tech) continue;
          learntTechs.push(tech);
          ids.push(...tech.requires);
        }
      };
      learnTechs(planned.flatMap(([id, plannedTurn]) => (plannedTurn === turn ? id : [])));
      for (const { requires_any: alternatives = [] } of learntTechs) {
        if (!alternatives.some((id) => this.techTurns.has(id))) learnTechs(alternatives.slice(0, 1));
      }
    }
    this.magic = new Map(Object.entries(plan.magic));
  }

  getTechTurn(id: string): number {
    return this.techTurns.get(id) ?? NEVER;
  }

  getTierTurn(school: string, tier: number): number {
    const tiers = Object.entries(this.magic.get(school) ?? {});
    return Math.min(...tiers.map(([learntTier, turn]) => (Number(learntTier) >= tier ? turn : NEVER)));
  }

  /** Returns the first turn on which any of `gates` is satisfied, or `NEVER`. */
  getGateTurn(...gates: (Gate | undefined)[]): number {
    const turns = gates.map((gate) => {
      if (gate === undefined) return NEVER;
      if (gate === 'innate') return 1;
      const { tech, magic } = gate;
      return Math.max(
        tech === undefined ? 1 : this.getTechTurn(tech),
        magic ? this.getTierTurn(magic.school, magic.tier) : 1,
      );
    });
    return Math.min(...turns);
  }
}

/** Formats `gates` as alternatives, such as "Horticulture or Nature tier 1". */
export function describeGates(gates: Gate[], tree: { techs: readonly Tech[]; schools: readonly School[] }): string {
  const findName = (list: readonly (Tech | School)[], id: string): string =>
    list.find((item) => item.id === id)?.name ?? id;
  const paths = gates.map((gate) => {
    if (gate === 'innate') return 'Innate';
    const tech = gate.tech === undefined ? [] : [findName(tree.techs, gate.tech)];
    const magic = gate.magic ? [`${findName(tree.schools, gate.magic.school)} tier ${gate.magic.tier}`] : [];
    return [...tech, ...magic].join(' and ');
  });
  return [...new Set(paths)].join(' or ');
}
