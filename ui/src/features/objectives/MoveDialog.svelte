<script lang="ts">
  import type { MonitorObjective } from '../../generated/MonitorObjective';
  import Button from '../../kit/Button.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Field from '../../kit/Field.svelte';
  import { signed } from '../../kit/words';
  import { campaign } from '../../core/campaign.svelte';
  import CommandDialog from '../../core/CommandDialog.svelte';

  const USUAL = {
    fill: ['Decisive action', 'An ally gained', 'Equipment gained'],
    erase: ['Dithering', 'An ally lost', 'Equipment lost'],
  };

  let { objective, onclose }: { objective: MonitorObjective; onclose: () => void } = $props();
  /** A phone may move it meanwhile. */
  const { progress, segments } = $derived(campaign.objective(objective.id) ?? objective);
  let by = $state(1);
  let reason = $state('');
</script>

<CommandDialog
  title={objective.title}
  description="It stands at {progress} of {segments}."
  verb={by > 0 ? 'Fill' : 'Erase'}
  command={() => ({ do: 'progress', objective: objective.id, by, reason })}
  {onclose}
>
  <Field label="Reason" field="reason"><input bind:value={reason} placeholder="For the journal" /></Field>
  <Choice
    label="Segments"
    field="by"
    options={[-3, -2, -1, 1, 2, 3].map((value) => ({ value, label: signed(value) }))}
    bind:value={by}
  />
  <div class="row">
    {#each USUAL[by > 0 ? 'fill' : 'erase'] as usual (usual)}
      <Button size="small" onclick={() => (reason = usual)}>{usual}</Button>
    {/each}
  </div>
</CommandDialog>
