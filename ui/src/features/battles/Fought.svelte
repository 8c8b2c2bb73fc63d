<!-- @component The campaign's battles, and each army's record. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import Empty from '../../kit/Empty.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import { asked } from '../../core/asked.svelte';
  import BattleCard from './BattleCard.svelte';

  const fought = asked('battles_fought');
  const past = $derived((fought.current?.[0] ?? []).filter(({ stage }) => stage === 'applied').reverse());
  const records = $derived(fought.current?.[1] ?? []);
</script>

{#if campaign.overview.battles.length}<h2>Under way and prepared</h2>{/if}
{#each campaign.overview.battles as { report } (report.id)}<BattleCard battle={report} />{/each}
{#if records.length}
  <h2>Army records</h2>
  <div class="card">
    <table>
      <thead>
        <tr>
          {#each ['Army', 'Won', 'Drawn', 'Lost', 'VP for', 'VP against'] as heading (heading)}<th
              class="eyebrow"
            >
              {heading}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each records as { army, won, drawn, lost, vp_for, vp_against } (army)}
          <tr>
            <th scope="row">{army}</th>{#each [won, drawn, lost, vp_for, vp_against] as count, at (at)}<td>
                {count}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <h2>Fought</h2>
  {#each past as battle (battle.id)}<BattleCard {battle} />{/each}
{:else if fought.current && !campaign.overview.battles.length}
  <Empty icon={Swords} title="No battle has been fought yet">
    <p>
      Choose a mission to read its briefing, or set up a battle. Its result can move the Legends' objectives.
    </p>
  </Empty>
{/if}

<style>
  h2 {
    margin-top: 0.5rem;
    font-size: 1.2rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.375rem 0.5rem;
    text-align: right;
  }
  th:first-child {
    text-align: left;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  .card {
    flex: none;
    overflow: auto hidden;
  }
</style>
