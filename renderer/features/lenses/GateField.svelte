<!-- A picker for one gate, among all techs and magic tiers. -->
<script lang="ts">
  import type { JsonPath } from '@shared/base/json/json-value';
  import { getLensRules } from '@shared/gameplay/lenses/lens-rules';
  import type { Gate } from '@shared/content/schemas/gate';
  import { describeGates } from '@shared/gameplay/techs/knowledge';
  import { type Form, FormRow, Picker } from '../../components/forms';
  import type { Option } from '../../ui/widgets';
  import { setGate } from './lens-edits';

  let { form, path, label, none }: { form: Form; path: JsonPath; label: string; none?: string } = $props();

  const rules = $derived(getLensRules(form.workspace.pack));
  const current = $derived(form.getValue(path) as Gate | undefined);
  const createOption = (gate: Gate, detail?: string): Option => ({
    value: JSON.stringify(gate),
    label: describeGates([gate], rules),
    detail,
  });

  const options = $derived.by(() => {
    const known = [
      ...(none ? [{ value: 'null', label: none }] : []),
      createOption('innate'),
      ...rules.techs.map(({ id, era }) => createOption({ tech: id }, `Era ${era}`)),
      ...rules.schools.flatMap(({ id, tiers }) =>
        Array.from({ length: tiers }, (_, index) => createOption({ magic: { school: id, tier: index + 1 } })),
      ),
    ];
    return current && !known.some(({ value }) => value === JSON.stringify(current))
      ? [createOption(current), ...known]
      : known;
  });

  function selectGate(text: string): void {
    const gate = JSON.parse(text) as Gate | null;
    if (gate) setGate(form, path, gate);
    else if (current) form.remove(path);
  }
</script>

<FormRow {form} {path} {label} formatValue={(gate) => (gate ? describeGates([gate as Gate], rules) : 'none')}>
  <Picker {label} disabled={form.readOnly} {options} value={JSON.stringify(current ?? null)} onpick={selectGate} />
</FormRow>
