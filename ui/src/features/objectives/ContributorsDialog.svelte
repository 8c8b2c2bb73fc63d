<script lang="ts">
  import { untrack } from 'svelte';
  import type { MonitorObjective } from '../../generated/MonitorObjective';
  import CommandDialog from '../../core/CommandDialog.svelte';
  import LegendChoice from '../legends/LegendChoice.svelte';

  let { objective, onclose }: { objective: MonitorObjective; onclose: () => void } = $props();
  let legends = $state(untrack(() => objective.contributors));
</script>

<CommandDialog
  title="Who is rewarded?"
  description="Each contributor to “{objective.title}” adds a d{objective.die} to their Legend skill when it is completed."
  verb="Save"
  command={() =>
    legends.join() === objective.contributors.join()
      ? undefined
      : { do: 'set_contributors', objective: objective.id, legends }}
  {onclose}
>
  <LegendChoice label="Contributors" bind:value={legends} />
</CommandDialog>
