<!-- @component One fact at the end, stored as soon as it is given. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Calculator } from '../../generated/battles/Calculator';
  import type { Question } from '../../generated/battles/Question';
  import type { MonitorBattle } from '../../generated/MonitorBattle';
  import Refusal from '../../kit/Refusal.svelte';
  import { fewNumbers, valueOf, type Value } from './facts';
  import FieldInput from './FieldInput.svelte';
  import { unsavedOf } from './unsaved.svelte';

  let {
    battle,
    question,
    calculators,
  }: { battle: MonitorBattle; question: Question; calculators: Calculator[] } = $props();
  const unsaved = untrack(() => unsavedOf(battle.report.id));
  const { side, field, label, implied } = $derived(question);
  const unsettled = $derived(unsaved.unsettled(question));
  /** Why the last pill or tick was not taken. */
  let sprungBack = $state<string>();

  async function onchange(value: Value) {
    const [asked, isTyped] = [question, field.kind !== 'flag' && !field.options.length && !fewNumbers(field)];
    await unsaved.answer(asked, value);
    // What was typed is kept to be mended. A pill cannot be unpicked, so it goes back to what is stored.
    sprungBack = isTyped ? undefined : unsaved.unsettled(asked)?.refusal;
    if (sprungBack) unsaved.forget(asked);
  }
</script>

<FieldInput
  {field}
  {label}
  {implied}
  {calculators}
  {onchange}
  armies={battle.report.armies}
  value={unsettled ? unsettled.value : valueOf(battle.end ?? {}, side, field.name)}
/>
<Refusal message={unsettled?.refusal ?? sprungBack} />
