<!-- @component One fact at the end, stored as soon as it is given. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { BattleScoring } from '../../../generated/BattleScoring';
  import type { Calculator } from '../../../generated/battles/Calculator';
  import type { Question } from '../../../generated/battles/Question';
  import Refusal from '../../../kit/Refusal.svelte';
  import { fewNumbers, valueOf, type Value } from './facts';
  import FieldInput from './FieldInput.svelte';
  import { questionKey, type Typed } from './scorer';

  interface Props {
    battle: BattleScoring;
    question: Question;
    calculators: Calculator[];
    typed: Typed;
    store: (question: Question) => Promise<void>;
  }

  let { battle, question, calculators, typed = $bindable(), store }: Props = $props();
  const { side, field, label, implied, tiebreaker } = $derived(question);
  /** It outlasts the question, which may be gone by the time that its answer is stored. */
  const asked = untrack(() => question);
  const key = questionKey(asked);
  const path = ['facts', asked.side, asked.field.name].filter(Boolean).join('.');
  const unsettled = $derived(typed.answers[key]);
  /** Why the last pill or tick was not taken, and the answers that it clashed with. */
  let sprungBack = $state<{ refusal: string; end: string }>();
  let isTyping = false;

  async function onchange(value: Value, typing = false) {
    typed.answers[key] = { value };
    [isTyping, sprungBack] = [typing, undefined];
    if (typing) return;
    await store(asked);
    // What was typed is kept to be mended. A pill cannot be unpicked, so it goes back to what is stored.
    const isPicked = asked.field.kind === 'flag' || asked.field.options.length || fewNumbers(asked.field);
    const refusal = typed.answers[key]?.refusal;
    if (!isPicked || !refusal) return;
    sprungBack = { refusal, end: JSON.stringify(battle.end) };
    delete typed.answers[key];
  }

  // It was still being typed when the app was closed.
  onMount(() => {
    if (unsettled) void store(asked);
  });
</script>

<!-- A box that is typed in and put back as it was reports no change. -->
<div class="answer" onfocusout={() => isTyping && unsettled && onchange(unsettled.value)}>
  <FieldInput
    {field}
    {path}
    {implied}
    {calculators}
    {onchange}
    label={tiebreaker ? `Tiebreaker: ${label}` : label}
    armies={battle.report.armies}
    faulty={unsettled?.refusal && (unsettled.field?.startsWith(path) ? unsettled.field : path)}
    value={unsettled ? unsettled.value : valueOf(battle.end ?? {}, side, field.name)}
  />
  <Refusal
    message={unsettled?.refusal ??
      (sprungBack?.end === JSON.stringify(battle.end) ? sprungBack?.refusal : null)}
  />
</div>

<style>
  .answer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
</style>
