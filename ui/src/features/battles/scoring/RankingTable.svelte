<!-- @component Armies by wins, then draws, then VP difference, sized by the surrounding font. -->
<script lang="ts">
  import type { ArmyRecord } from '../../../generated/ArmyRecord';
  import type { Ranking } from '../../../generated/Ranking';
  import { withSign } from './words';

  let { title, ranking }: { title: string; ranking: Ranking } = $props();
</script>

{#snippet row({ army, won, drawn, lost, vp_for, vp_against }: ArmyRecord, rank?: number)}
  <tr>
    <td class="rank muted">{rank}</td>
    <th scope="row" title={army}>{army}</th>
    <td><b>{won}</b></td>
    <td>{drawn}</td>
    <td>{lost}</td>
    <td class="muted">{vp_for}–{vp_against}</td>
    <td>{withSign(vp_for - vp_against)}</td>
  </tr>
{/snippet}

<table aria-label={title}>
  <thead>
    <tr class="muted">
      <th colspan="2" class="title">{title}</th>
      <th><abbr title="Won">W</abbr></th>
      <th><abbr title="Drawn">D</abbr></th>
      <th><abbr title="Lost">L</abbr></th>
      <th>VP</th>
      <th><abbr title="VP difference">±</abbr></th>
    </tr>
  </thead>
  <tbody>
    {#each ranking.armies as record (record.army)}{@render row(record, record.rank)}{/each}
  </tbody>
  <tfoot>
    {#each ranking.sides as record (record.army)}{@render row(record)}{/each}
  </tfoot>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.3em 0.45em;
    text-align: right;
    white-space: nowrap;
  }
  thead th {
    font-size: 0.85em;
  }
  thead .title {
    color: var(--text);
    font: 600 1.15em var(--display);
    text-align: left;
  }
  abbr {
    text-decoration: none;
  }
  [scope='row'] {
    width: 100%;
    max-width: 0;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  tfoot {
    border-top: 2px solid var(--edge);
  }
  tfoot th {
    font-weight: 400;
  }
</style>
