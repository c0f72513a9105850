<!-- Selects a tech's pillar (its lane in the tech tree) from those in use, or creates a new one. -->
<script lang="ts">
  import { type Form, FormRow, Picker } from '../../components/forms';
  import { convertNameToId, formatLabel } from '../../workspace/formatting';
  import { promptText } from '../../ui/widgets';

  let { form }: { form: Form<{ pillar: string }> } = $props();

  const NEW_PILLAR_OPTION = { value: '\0new', label: 'New pillar…' };
  const pillars = $derived([...new Set(form.workspace.pack.techs.map(({ value }) => value.pillar))]);

  async function selectPillar(pillar: string): Promise<void> {
    if (pillar !== NEW_PILLAR_OPTION.value) return form.set(['pillar'], pillar);
    const name = await promptText({ title: 'New pillar', label: 'Name' });
    if (name) form.set(['pillar'], convertNameToId(name, '_') || name);
  }
</script>

<FormRow {form} path={['pillar']}>
  <Picker
    label="Pillar"
    disabled={form.readOnly}
    value={form.value.pillar}
    options={[...pillars.map((value) => ({ value, label: formatLabel(value) })), NEW_PILLAR_OPTION]}
    onpick={selectPillar}
  />
</FormRow>
