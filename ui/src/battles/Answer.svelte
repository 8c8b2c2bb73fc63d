<!-- @component One fact at the end, stored as soon as it is given. -->
<script lang="ts">
  import type { Calculator } from '../generated/battles/Calculator';
  import type { Question } from '../generated/battles/Question';
  import type { MonitorBattle } from '../generated/MonitorBattle';
  import { messageOf } from '../kit/attempt.svelte';
  import Refusal from '../kit/Refusal.svelte';
  import { campaign } from '../monitor/campaign.svelte';
  import { fewNumbers, valueOf, type Value } from './facts';
  import FieldInput from './FieldInput.svelte';

  let {
    battle,
    question,
    calculators,
  }: { battle: MonitorBattle; question: Question; calculators: Calculator[] } = $props();
  const { side, field, label, implied } = $derived(question);
  /** Counts refusals, so that a pill or a box goes back to what is stored. What was typed is kept. */
  let refused = $state(0);
  let refusal = $state<string>();

  // Not an Attempt: a second answer must wait its turn, not be dropped.
  async function onchange(value: Value) {
    try {
      await campaign.play({
        do: 'set_battle_fact',
        battle: battle.report.id,
        side: side ?? undefined,
        name: field.name,
        value,
      });
      refusal = undefined;
    } catch (error) {
      refusal = messageOf(error);
      if (field.kind === 'flag' || field.options.length || fewNumbers(field)) refused += 1;
    }
  }
</script>

{#key refused}
  <FieldInput
    {field}
    {label}
    {implied}
    {calculators}
    {onchange}
    armies={battle.report.armies}
    value={valueOf(battle.end ?? {}, side, field.name)}
  />
{/key}
<Refusal message={refusal} />
