<!-- @component Asks for just the facts that the result turns on. -->
<script lang="ts">
  import type { Mission } from '../../generated/battles/Mission';
  import type { Side } from '../../generated/battles/Side';
  import type { MonitorBattle } from '../../generated/MonitorBattle';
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
  {#if battle.questions.some((it) => !it.side)}<div class="shared">{@render list(null)}</div>{/if}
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
  .shared {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    align-items: start;
    gap: 0.5rem 1.5rem;
  }
  .shared > :global(:is(.choice, [role='alert'], :has(table))) {
    grid-column: 1 / -1;
  }
  .columns {
    gap: 1.5rem;
  }
</style>
