<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import type { Biome } from '@shared/content/schemas/biome-schema';
  import type { Traced } from '@shared/project/files/traced';
  import { SvelteSet } from 'svelte/reactivity';
  import type { Form } from '../../components/forms';
  import { formatOriginSource } from '../../components/forms/layers';
  import SyntaxErrorNotice from '../../components/forms/SyntaxErrorNotice.svelte';
  import { compareNames, formatCount, formatPercent } from '../../workspace/formatting';
  import { Checkbox, ColorInput, NumberInput, RowWindow, TextInput } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { createBiomeForm } from '../../components/biomes/biome-forms';
  import { BiomeCoverageState } from '../../components/biomes/biome-coverage-state.svelte';
  import { EditScope } from '../../components/biomes/edit-scope.svelte';
  import GameValueInput from './GameValueInput.svelte';
  import { matchesBiomeSearch } from './search';
  import ScopeSwitch from '../../components/biomes/ScopeSwitch.svelte';
  import {
    COLOR_COLUMN,
    compareCells,
    createBiomeTableColumns,
    stageCellEdits,
    type CellValue,
    type Column,
  } from './table-columns';

  const workspace = useWorkspace();
  const biomeCoverage = workspace.use(BiomeCoverageState);

  const rowWindow = new RowWindow(27, 4);
  const checkedIds = new SvelteSet<string>();
  let search = $state('');
  const scope = workspace.use(EditScope);
  let sort = $state({ columnId: 'name', sign: 1 });

  const resolved = $derived(workspace.environment);
  const biomes = $derived(resolved?.biomes ?? []);
  const columns = $derived(resolved ? createBiomeTableColumns(resolved.environment) : []);
  const getFraction = ({ id }: Biome): number => biomeCoverage.byId.get(id)?.share ?? 0;
  const filteredBiomes = $derived.by(() => {
    const read = sort.columnId === 'share' ? getFraction : columns.find(({ id }) => id === sort.columnId)?.read;
    const compareBiomes = (a: Biome, b: Biome): number =>
      read ? compareCells(read(a), read(b)) : compareNames(a.name, b.name);
    return biomes
      .filter(({ value }) => matchesBiomeSearch(value, search))
      .sort((a, b) => compareBiomes(a.value, b.value) * sort.sign);
  });
  const { first, drawn } = $derived(rowWindow.getVisibleRows(filteredBiomes));
  const checkedRows = $derived(biomes.filter(({ value }) => checkedIds.has(value.id)));
  const filteredOutCount = $derived(checkedRows.filter(({ value }) => !matchesBiomeSearch(value, search)).length);

  const createForm = (row: Traced<Biome>): Form<Biome> => createBiomeForm(workspace, resolved!, row, scope.value);
  const syntaxError = $derived(drawn.map((row) => createForm(row).syntaxError).find(Boolean));

  /**
   * Sets `column` to `value` in `row`. If `row` is checked, sets it in every checked row as one undo step, including
   * rows that the filter hides.
   */
  function setCell(row: Traced<Biome>, column: Column, value: CellValue): void {
    const rows = checkedIds.has(row.value.id) ? checkedRows : [row];
    const target = rows.length > 1 ? formatCount(rows.length, 'biome') : row.value.name;
    const label = `${value === undefined ? 'Clear' : 'Set'} ${column.label.toLowerCase()} of ${target}`;
    void workspace.runWithErrorToast(() => {
      const edit = stageCellEdits(workspace.edit(), rows.map(createForm), column, value);
      workspace.applyChecked(edit.build(label), `table ${row.value.id} ${column.id}`);
    });
  }

  const setChecked = (rows: Traced<Biome>[], on: boolean): void =>
    rows.forEach(({ value }) => (on ? checkedIds.add(value.id) : checkedIds.delete(value.id)));
</script>

{#snippet heading(columnId: string, text: string)}
  {const isSorted = $derived(sort.columnId === columnId)}
  <th aria-sort={isSorted ? (sort.sign > 0 ? 'ascending' : 'descending') : undefined}>
    <button type="button" onclick={() => (sort = { columnId, sign: isSorted ? -sort.sign : 1 })}>{text}</button>
  </th>
{/snippet}

{#snippet spacerRow(rows: number)}
  <tr aria-hidden="true" style:height="{rows * rowWindow.rowHeight}px"></tr>
{/snippet}

<div class="toolbar">
  <TextInput
    label="Filter the table"
    placeholder="Filter by name or tag"
    icon={Search}
    value={search}
    oninput={(text) => (search = text)}
  />
  <span class="grow muted truncate hint">
    {#if checkedRows.length > 1}
      Editing {checkedRows.length} at once{filteredOutCount > 0 ? `, ${filteredOutCount} hidden by the filter` : ''}.
    {/if}
  </span>
  <ScopeSwitch
    scope={scope.value}
    onchange={(next) => (scope.value = next)}
    environment={resolved?.entry}
    collection={true}
  />
</div>
<div class="scroller" {@attach rowWindow.trackScroll}>
  <table
    class="numeric"
    aria-rowcount={filteredBiomes.length + 1}
    style:--row-height="{rowWindow.rowHeight}px"
    aria-label="Biomes of {resolved?.entry.name ?? 'no environment'}"
  >
    <thead>
      <tr>
        <th>
          <Checkbox
            bare
            label="Tick all"
            value={filteredBiomes.length > 0 && filteredBiomes.every(({ value }) => checkedIds.has(value.id))}
            onchange={(on) => setChecked(filteredBiomes, on)}
          />
        </th>
        {@render heading('name', 'Biome')}
        {@render heading('share', 'Share')}
        {#each columns as column (column.id)}{@render heading(
            column.id,
            column.heading ?? [column.label, column.unit].filter(Boolean).join(', '),
          )}{/each}
      </tr>
    </thead>
    <tbody>
      {@render spacerRow(first)}
      {#each drawn as row, index (row.value.id)}
        {const { id, name, color } = $derived(row.value)}
        {const disabled = $derived(createForm(row).readOnly)}
        <tr aria-rowindex={first + index + 2} class={{ ticked: checkedIds.has(id) }}>
          <td>
            <Checkbox bare label="Tick {name}" value={checkedIds.has(id)} onchange={(on) => setChecked([row], on)} />
          </td>
          <th scope="row">
            <span class="row">
              <ColorInput
                bare
                label="{name}, colour"
                value={color}
                {disabled}
                onchange={(next) => setCell(row, COLOR_COLUMN, next)}
              />
              <button
                type="button"
                class="truncate"
                onclick={() => workspace.select({ kind: 'biome', id, environment: resolved!.entry.id })}
              >
                {name}
              </button>
            </span>
          </th>
          <td class="share muted">{formatPercent(getFraction(row.value))}</td>
          {#each columns as column (column.id)}
            {const history = $derived(row.contributions.length > 1 ? row.listOrigins(column.path) : [])}
            {const isOverridden = $derived(history.length > 0 && history[0].file !== row.contributions[0].file.path)}
            {const inputProps = $derived({
              label: `${name}, ${column.label.toLowerCase()}`,
              placeholder: '–',
              disabled,
              onchange: (value: CellValue) => setCell(row, column, value),
              onclear: () => setCell(row, column, undefined),
            })}
            <td class={{ isOverridden }} data-tip={isOverridden ? `From ${formatOriginSource(history[0])}` : undefined}>
              {#if column.numberOptions}
                <NumberInput
                  {...inputProps}
                  {...column.numberOptions}
                  value={column.read(row.value) as number | undefined}
                />
              {:else}
                <GameValueInput {...inputProps} value={column.read(row.value)} />
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
      {@render spacerRow(filteredBiomes.length - first - drawn.length)}
    </tbody>
  </table>
  {#if filteredBiomes.length === 0}<p class="muted">
      {search ? 'Nothing matches.' : 'No biomes yet.'}
    </p>{/if}
</div>
{#if syntaxError}<SyntaxErrorNotice error={syntaxError} />{/if}

<style>
  .toolbar > :global(.control) {
    flex: 0 1 180px;
  }
  .hint {
    padding: 0 8px;
  }
  .scroller {
    flex: 1;
    overflow: auto;
    overflow-anchor: none;
    /* The scroll padding keeps a focused cell clear of the sticky header row and name column. */
    scroll-padding: 32px 0 0 200px;
  }
  p {
    padding: 12px;
  }
  tbody tr {
    height: var(--row-height);
  }
  table {
    border-spacing: 0;
  }
  th,
  td {
    padding: 0 4px;
    border-bottom: 1px solid var(--border);
    background: var(--surface-1);
    font-weight: 400;
  }
  thead th {
    position: sticky;
    top: 0;
    z-index: 2;
    height: 32px;
    padding-right: 13px;
    color: var(--text-muted);
    font-size: var(--text-xs);
    line-height: 13px;
    text-align: right;
    white-space: pre;
  }
  thead th:nth-child(n + 4) {
    min-width: 60px;
  }
  th[aria-sort] {
    color: var(--accent);
  }
  tr > :first-child {
    padding: 0 4px 0 12px;
  }
  tr > :nth-child(2) {
    position: sticky;
    left: 0;
    z-index: 1;
    min-width: 170px;
    max-width: 170px;
    text-align: left;
  }
  thead tr > :nth-child(2) {
    z-index: 3;
  }
  .share {
    padding-right: 13px;
    text-align: right;
  }
  .ticked > * {
    background: color-mix(in oklab, var(--accent) 10%, var(--surface-1));
  }
  tbody :global(.control:not(:hover, :focus-within)) {
    border-color: transparent;
    background: none;
  }
  td :global(input) {
    field-sizing: content;
    width: auto;
    max-width: 200px;
    text-overflow: ellipsis;
    text-align: right;
  }
  .isOverridden {
    color: var(--accent);
    font-weight: 600;
  }
</style>
