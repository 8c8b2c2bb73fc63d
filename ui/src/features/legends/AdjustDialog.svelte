<script lang="ts">
  import { typedNumber } from '../dice/typed';
  import type { Command } from '../../generated/Command';
  import type { LegendView } from '../../generated/LegendView';
  import type { Visibility } from '../../generated/Visibility';
  import Field from '../../kit/Field.svelte';
  import CommandDialog from '../../core/CommandDialog.svelte';
  import SecretBox from '../../core/SecretBox.svelte';

  let {
    legend,
    measure,
    onclose,
  }: { legend: LegendView; measure: 'stability' | 'legend_skill'; onclose: () => void } = $props();
  const name = $derived(measure === 'stability' ? 'Stability' : 'Legend skill');
  let amount = $state('');
  let reason = $state('');
  let visibility = $state<Visibility>('public');

  function command(): Command {
    const number = typedNumber(amount);
    if (number === undefined) throw new Error('Type a new value, or a change such as +3.');
    const relative = /^\s*[+−-]/.test(amount);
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
  <Field label="Change" hint="+3 raises it, -3 lowers it, and a plain number sets it.">
    <input bind:value={amount} />
  </Field>
  <Field label="Reason"><input bind:value={reason} placeholder="For the journal" /></Field>
  <SecretBox bind:visibility />
</CommandDialog>
