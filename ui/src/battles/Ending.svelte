<!-- @component Asks for just the facts that the result turns on. -->
<script lang="ts">
  import type { Mission } from '../generated/battles/Mission';
  import type { Side } from '../generated/battles/Side';
  import type { MonitorBattle } from '../generated/MonitorBattle';
  import Answer from './Answer.svelte';
  import { SIDES } from './words';

  let { battle, mission }: { battle: MonitorBattle; mission: Mission } = $props();
</script>

{#snippet list(side: Side | null)}
  {#each battle.questions.filter((it) => it.side === side) as question (question.field.name)}
    <Answer
      {battle}
      calculators={mission.calculator}
      question={question.tiebreaker ? { ...question, label: `Tiebreaker: ${question.label}` } : question}
    />
  {/each}
{/snippet}

<section class="card stack" aria-label="At the end">
  <h2>At the end</h2>
  {@render list(null)}
  {#if battle.questions.some((it) => it.side)}
    <div class="columns">
      {#each SIDES as side (side)}
        <div class="stack" role="group" aria-label={battle.report.armies[side]}>
          <h3>{battle.report.armies[side]}</h3>
          {@render list(side)}
        </div>
      {/each}
    </div>
  {/if}
</section>

<style>
  .columns {
    gap: 1.5rem;
  }
</style>
