<script lang="ts">
  import { isSigned, typedNumber } from '../dice/typed';
  import type { Command } from '../../generated/Command';
  import type { LegendView } from '../../generated/LegendView';
  import Field from '../../kit/Field.svelte';
  import CommandDialog from '../../core/CommandDialog.svelte';
  import SecretBox from '../../core/SecretBox.svelte';
  import { Refused } from '../../kit/attempt.svelte';
  import { sceneVisibility } from '../../core/visibility';

  let {
    legend,
    measure,
    onclose,
  }: { legend: LegendView; measure: 'stability' | 'legend_skill'; onclose: () => void } = $props();
  const name = $derived(measure === 'stability' ? 'Stability' : 'Legend skill');
  let amount = $state('');
  let reason = $state('');
  let visibility = $state(sceneVisibility());

  const relative = $derived(isSigned(amount));
  const field = $derived(relative && measure === 'stability' ? 'by' : 'to');

  function command(): Command {
    const number = typedNumber(amount, field);
    if (number === undefined) throw new Refused('Type a new value, or a change such as +3.', field);
    const common = { legend: legend.id, reason, visibility };
    return measure === 'stability'
      ? { do: 'adjust_stability', ...common, ...(relative ? { by: number } : { to: number }) }
      : { do: 'set_legend_skill', ...common, to: relative ? legend.legend_skill + number : number };
  }
</script>

<CommandDialog
  title="{legend.name}’s {name}"
  description="It stands at {legend[measure]}."
  verb="Apply"
  width={28}
  {command}
  {onclose}
>
  <Field label="Change" {field} hint="+3 raises it, -3 lowers it, and a plain number sets it.">
    <input bind:value={amount} />
  </Field>
  <Field label="Reason" field="reason"><input bind:value={reason} placeholder="For the journal" /></Field>
  <SecretBox bind:visibility />
</CommandDialog>
