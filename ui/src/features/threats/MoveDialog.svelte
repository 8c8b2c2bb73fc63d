<script lang="ts">
  import type { ThreatView } from '../../generated/ThreatView';
  import Choice from '../../kit/Choice.svelte';
  import Field from '../../kit/Field.svelte';
  import { signed } from '../../kit/words';
  import CommandDialog from '../../core/CommandDialog.svelte';
  import { wouldHappen } from './looks';

  let { threat, onclose }: { threat: ThreatView; onclose: () => void } = $props();
  let by = $state(1);
  let reason = $state('');
</script>

<CommandDialog
  title={threat.title}
  description="It stands at {threat.progress} of {threat.segments}."
  verb={wouldHappen(threat, by) ? 'Make it happen' : by > 0 ? 'Advance it' : 'Push it back'}
  command={() => ({ do: 'advance_threat', threat: threat.id, by, reason })}
  {onclose}
>
  <Field label="Reason" field="reason"><input bind:value={reason} placeholder="For the journal" /></Field>
  <Choice
    label="Segments"
    field="by"
    options={[-3, -2, -1, 1, 2, 3].map((value) => ({ value, label: signed(value) }))}
    bind:value={by}
  />
</CommandDialog>
