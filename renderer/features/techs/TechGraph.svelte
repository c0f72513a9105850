<script lang="ts">
  import { getLensRules } from '@shared/gameplay/lenses/lens-rules';
  import { type Edge, type Node, SvelteFlow } from '@xyflow/svelte';
  import '@xyflow/svelte/dist/style.css';
  import { useWorkspace } from '../../workspace/context';
  import { memoizeByValue } from '../../workspace/memoize-by-value';
  import GraphBand from './GraphBand.svelte';
  import GraphControls from './GraphControls.svelte';
  import GraphHeadings from './GraphHeadings.svelte';
  import LinkControls from './LinkControls.svelte';
  import { addTechPrerequisite, moveTech, setTechPrerequisite } from './tech-edits';
  import { findBandKey, CARD_SIZE, ERA_HEADING_HEIGHT, computeTechLayout } from './tech-layout';
  import { createItemMemoizer, buildTechGraph } from './tech-nodes';
  import TechCard from './TechCard.svelte';
  import TechLink from './TechLink.svelte';

  const workspace = useWorkspace();
  /**
   * Above this node count, only the nodes in the viewport are rendered. At or below it, every node is rendered, so that
   * the Tab key reaches each tech card.
   */
  const VIRTUALIZATION_THRESHOLD = 150;
  const nodeTypes = { card: TechCard, band: GraphBand };

  const rules = $derived.by(memoizeByValue(() => getLensRules(workspace.pack)));
  const layout = $derived(computeTechLayout(rules.techs));
  let selectedId = $derived(workspace.selection?.kind === 'tech' ? workspace.selection.id : undefined);
  const graph = $derived(buildTechGraph(rules, layout, selectedId));
  const [reuseNodes, reuseEdges] = [createItemMemoizer<Node>(), createItemMemoizer<Edge>()];
  let nodes = $derived(reuseNodes(graph.nodes));
  let edges = $derived(reuseEdges(graph.edges));
  /** Stored separately from `edges`, which are recreated on each edit. */
  let selectedLink = $state.raw<Edge>();
  $effect(() => {
    void workspace.selection;
    selectedLink = undefined;
  });
  const linkedTechs = $derived(
    edges.some(({ id }) => id === selectedLink?.id)
      ? [selectedLink!.source, selectedLink!.target].map((end) => rules.techs.find(({ id }) => id === end)!)
      : undefined,
  );

  function dropNode({ id, position }: Node): void {
    const era = findBandKey(layout.eras, position.x + CARD_SIZE.width / 2);
    moveTech(workspace, id, { era, pillar: findBandKey(layout.pillars, position.y + CARD_SIZE.height / 2) });
    nodes = reuseNodes(graph.nodes);
  }

  function selectNode({ id, type }: Node): void {
    selectedLink = undefined;
    // Opening the form would exit the maximized layout, so while it is maximized the first click only highlights the
    // tech.
    if (workspace.dock?.isMaximized && id !== selectedId) selectedId = id;
    else if (layout.positions.has(id)) workspace.select({ kind: 'tech', id });
    else if (type === 'card') workspace.select({ kind: 'techs', id: workspace.packId! });
  }
</script>

<div class="graph">
  <SvelteFlow
    bind:nodes
    bind:edges
    {nodeTypes}
    edgeTypes={{ default: TechLink }}
    panOnScroll
    attributionPosition="bottom-left"
    onlyRenderVisibleElements={nodes.length > VIRTUALIZATION_THRESHOLD}
    initialViewport={{ x: 0, y: ERA_HEADING_HEIGHT, zoom: 0.85 }}
    minZoom={0.1}
    maxZoom={1.5}
    deleteKey={['Delete', 'Backspace']}
    onnodeclick={({ node }) => selectNode(node)}
    onpaneclick={() => (selectedLink = undefined)}
    onselectionchange={({ edges: [selected] }) => (selectedLink = selected ?? selectedLink)}
    onnodedragstop={({ targetNode }) => targetNode && dropNode(targetNode)}
    onbeforeconnect={({ source, target }) => void addTechPrerequisite(workspace, target, source)}
    ondelete={({ edges: deletedEdges }) =>
      deletedEdges.forEach(({ source, target }) => setTechPrerequisite(workspace, target, source))}
  >
    <GraphHeadings {layout} hasMagic={rules.schools.length > 0} />
    {#if linkedTechs}<LinkControls from={linkedTechs[0]} to={linkedTechs[1]} />{/if}
    <GraphControls {selectedId} magicTop={rules.schools.length > 0 ? layout.height : undefined} />
  </SvelteFlow>
</div>

<style>
  .graph {
    flex: 1;
    min-height: 0;
  }
  .graph :global(.svelte-flow) {
    --xy-background-color: var(--surface-1);
    --xy-edge-stroke: var(--text-faint);
    --xy-edge-stroke-width: 1.25;
    --xy-connectionline-stroke: var(--accent);
    --xy-edge-stroke-selected: var(--text);
    --xy-handle-background-color: var(--text-faint);
    --xy-handle-border-color: var(--surface-1);

    --xy-attribution-background-color: var(--surface-1);
  }
  .graph :global(.svelte-flow__edge.lit) {
    --xy-edge-stroke: var(--accent);
    --xy-edge-stroke-width: 2;
  }
  .graph :global(.svelte-flow__edge.choice) {
    stroke-dasharray: 5 4;
  }
  .graph :global(.svelte-flow__handle) {
    width: 10px;
    height: 10px;
  }
  .graph :global(.svelte-flow__attribution a) {
    color: var(--text-muted);
  }
</style>
