import { describeField } from '@shared/content/fields/field-table';
import { isJsonEqual } from '@shared/base/json/json-value';
import type { LensRules } from '@shared/gameplay/lenses/lens-rules';
import { type ResearchEffects, createEffectsLookup, getResearchKey } from '@shared/gameplay/lenses/tech-effects';
import { getTechAncestry, listPrerequisites } from '@shared/gameplay/techs/tech-graph';
import { type Edge, type Node, Position } from '@xyflow/svelte';
import { CARD_SIZE, CELL_SIZE, LANE_HEADING_HEIGHT, type TechLayout } from './tech-layout';

export type CardNode = Node<
  { name: string; tip: string; records: string; reveals: string; color?: string; lit: boolean },
  'card'
>;
export type BandNode = Node<{ look: 'shaded' | 'ruled' }, 'band'>;

const NON_INTERACTIVE = { draggable: false, selectable: false, connectable: false, deletable: false, focusable: false };

const HANDLE_BOX = { width: 10, height: 10, y: CARD_SIZE.height / 2 - 5 };

/** Explicit dimensions and handles, so that an off-screen card need not be rendered to be measured. */
const CARD_SHAPE = {
  ...CARD_SIZE,
  type: 'card',
  measured: CARD_SIZE,
  handles: [
    { ...HANDLE_BOX, type: 'target', position: Position.Left, x: -5 },
    { ...HANDLE_BOX, type: 'source', position: Position.Right, x: CARD_SIZE.width - 5 },
  ],
} satisfies Partial<CardNode>;

const formatEffects = ({ records, reveals }: ResearchEffects): Record<keyof ResearchEffects, string> => ({
  records: records.map((field) => describeField(field).label).join(', '),
  reveals: reveals.map(({ name }) => name).join(', '),
});

// Tech ids contain no spaces, so all other node ids include one to avoid collisions.
const getTierNodeId = (school: string, tier: number): string => getResearchKey({ school, tier });

const createBandNode = (
  id: string,
  x: number,
  y: number,
  width: number,
  height: number,
  look: BandNode['data']['look'],
): BandNode => ({
  ...NON_INTERACTIVE,
  id,
  type: 'band',
  zIndex: -1,
  position: { x, y },
  width,
  height,
  data: { look },
});

/** Returns the nodes and edges for Svelte Flow. The prerequisites of `selectedId` are highlighted, transitively. */
export function buildTechGraph(
  { lenses, techs, schools }: LensRules,
  layout: TechLayout,
  selectedId: string | undefined,
): { nodes: (CardNode | BandNode)[]; edges: Edge[] } {
  const highlightedIds = new Set(selectedId === undefined ? [] : getTechAncestry(techs, selectedId).keys());
  const getEffects = createEffectsLookup(lenses);
  const nodes = [
    ...layout.eras
      .filter(({ key }) => key % 2 === 1)
      .map(({ key, start, size }) => createBandNode(`era ${key} `, start, 0, size, layout.height, 'shaded')),
    ...layout.pillars.map(({ key, start, size }) =>
      createBandNode(`pillar ${key} `, 0, start + size, layout.width, 1, 'ruled'),
    ),
    ...techs.map(({ id, name, description }): CardNode => ({
      ...CARD_SHAPE,
      id,
      ariaLabel: name,
      deletable: false,
      selected: id === selectedId,
      position: layout.positions.get(id)!,
      data: { name, tip: description, ...formatEffects(getEffects(id)), lit: highlightedIds.has(id) },
    })),
    ...schools.flatMap(({ id, name, description, color, tiers }, row) =>
      Array.from({ length: tiers }, (_, column): CardNode => ({
        ...CARD_SHAPE,
        ...NON_INTERACTIVE,
        id: getTierNodeId(id, column + 1),
        position: {
          x: column * CELL_SIZE.width + (CELL_SIZE.width - CARD_SIZE.width) / 2,
          y: layout.height + LANE_HEADING_HEIGHT + row * CELL_SIZE.height,
        },
        data: {
          name: `${name} tier ${column + 1}`,
          tip: description,
          ...formatEffects(getEffects({ school: id, tier: column + 1 })),
          color,
          lit: false,
        },
      })),
    ),
  ];
  const edges: Edge[] = [
    ...techs.flatMap((tech) =>
      listPrerequisites(tech)
        .filter((source) => layout.positions.has(source))
        .map((source) => ({
          id: `${source} to ${tech.id}`,
          source,
          target: tech.id,
          class: { lit: highlightedIds.has(tech.id), choice: !tech.requires.includes(source) },
        })),
    ),
    ...schools.flatMap(({ id, tiers }) =>
      Array.from({ length: tiers - 1 }, (_, index) => ({
        ...NON_INTERACTIVE,
        id: getTierNodeId(id, index),
        source: getTierNodeId(id, index + 1),
        target: getTierNodeId(id, index + 2),
      })),
    ),
  ];
  return { nodes, edges };
}

/**
 * Returns a function that replaces each unchanged item with its object from the previous call, so that it is not
 * re-rendered.
 */
export function createItemMemoizer<Item extends { id: string }>(): (items: Item[]) => Item[] {
  let previousById = new Map<string, Item>();
  return (items) => {
    previousById = new Map(
      items.map((item) => [item.id, isJsonEqual(previousById.get(item.id), item) ? previousById.get(item.id)! : item]),
    );
    return [...previousById.values()];
  };
}
