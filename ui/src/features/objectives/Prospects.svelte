<!-- @component The odds now and after one more segment, and what each Legend stands to lose. -->
<script lang="ts">
  import type { MonitorObjective } from '../../generated/MonitorObjective';
  import type { Odds } from '../../generated/Odds';
  import Chip from '../../kit/Chip.svelte';
  import { percent } from '../../kit/words';
  import { call } from '../../core/backend';
  import { campaign } from '../../core/campaign.svelte';
  import Token from '../legends/Token.svelte';
  import { chanceOfSuccess } from './words';

  let { objective }: { objective: MonitorObjective } = $props();
  const stakes = $derived(call('stakes', { objective: objective.id }));
  const span = ([least, most]: [number, number]) => (least === most ? least : `${least}–${most}`);
</script>

{#snippet chance(when: string, odds: Odds | null)}
  <div class="chance">
    <p class="eyebrow">{when}</p>
    {#if odds}
      <p>
        <b>{chanceOfSuccess(odds)}</b>
        <span class="small muted">{odds.crit + odds.success} in {odds.faces} to complete it</span>
      </p>
    {:else}
      <p><b>Done</b> <span class="small muted">the tracker would be full</span></p>
    {/if}
  </div>
{/snippet}

<div class="columns">
  {@render chance('Now', objective.odds)}
  {@render chance('After one more segment', objective.next_odds)}
</div>
{#if objective.consequence}<p><b class="muted">If it fails:</b> <bdi>{objective.consequence}</bdi></p>{/if}
{#await stakes then stakes}
  {#if stakes.length}
    <table>
      <thead class="eyebrow">
        <tr><th>Stability at stake</th><th>Holds</th><th>Loss if held</th><th>If not</th><td></td></tr>
      </thead>
      <tbody>
        {#each stakes as { legend, stability, risk } (legend)}
          {const { name = '', colour = '' } = $derived({ ...campaign.legend(legend) })}
          <tr>
            <th scope="row">
              <div class="who">
                <Token {name} {colour} /><span class="ellipsis">{name}</span>
                <span class="muted">{stability}</span>
              </div>
            </th>
            <td>{percent(risk.odds.crit + risk.odds.success, risk.odds.faces)}</td>
            <td>{span(risk.success)}</td>
            <td>{span(risk.failure)}</td>
            <td>
              {#if risk.may_break}<Chip tone="fumble">Could break</Chip>{:else if risk.may_shake}<Chip
                  tone="failure"
                >
                  Could be Shaken
                </Chip>{/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
{/await}

<style>
  .chance {
    padding: 0.625rem 0.875rem 0.375rem;
    border-radius: var(--radius);
    background: var(--panel);
  }
  .chance b {
    font: 600 1.75rem/1.35 var(--display);
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.25rem 0.875rem 0.25rem 0;
    font-weight: inherit;
    text-align: left;
    white-space: nowrap;
  }
  thead th:first-child {
    white-space: normal;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  td:last-child {
    padding-right: 0;
    text-align: right;
  }
  tbody th {
    width: 100%;
    min-width: min(8rem, 12vw);
    max-width: 0;
  }
  .who {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  .who :global(.token) {
    font-size: 0.6875rem;
  }
</style>
