<!-- @component A battle's VP by round, and every VP with its reason. -->
<script lang="ts">
  import type { BattleReport } from '../../../generated/BattleReport';
  import { SIDES, withSign } from './words';

  let { battle }: { battle: BattleReport } = $props();
</script>

<section class="card stack" aria-label="VP">
  <table>
    <thead>
      <tr>
        <th class="eyebrow">Round</th>
        {#each battle.by_round as { round } (round)}<th class="muted">{round ?? 'End'}</th>{/each}
        <th>VP</th>
      </tr>
    </thead>
    <tbody>
      {#each SIDES as side (side)}
        <tr>
          <th scope="row" title={battle.armies[side]}>{battle.armies[side]}</th>
          {#each battle.by_round as { round, vp } (round)}<td>{vp[side]}</td>{/each}
          <td><b>{battle.score.vp[side]}</b></td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if battle.stage !== 'fighting'}
    {#each SIDES.filter((side) => battle.score.lines.some((line) => line.side === side)) as side (side)}
      <div>
        <h3 class="eyebrow">{battle.armies[side]}</h3>
        <ul class="plain-list">
          {#each battle.score.lines.filter((line) => line.side === side) as { vp, why }, at (at)}<li>
              <b>{withSign(vp)}</b>
              {why}
            </li>{/each}
        </ul>
      </div>
    {/each}
  {/if}
</section>

<style>
  section {
    overflow-x: auto;
    overflow-wrap: anywhere;
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.25rem 0.375rem;
    text-align: right;
    white-space: nowrap;
  }
  th:first-child {
    width: 100%;
    min-width: 4rem;
    max-width: 0;
    padding-left: 0;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  li {
    display: grid;
    grid-template-columns: 2.25rem 1fr;
    padding-top: 0.25rem;
  }
</style>
