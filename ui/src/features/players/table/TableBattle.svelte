<!-- @component The scoreboard on the table screen. A mission with much to report is scaled down to fit. -->
<script lang="ts">
  import Scoreboard from '../../battles/scoring/Scoreboard.svelte';
  import type { BattleReport } from '../../../generated/BattleReport';

  let { battle }: { battle: BattleReport } = $props();

  let room = $state(1);
  let needed = $state(1);
</script>

<div class="battle" bind:clientHeight={room}>
  <div
    class="board"
    bind:offsetHeight={needed}
    style:transform="translateY(-50%) scale({Math.min(1, room / needed)})"
  >
    <Scoreboard {battle} />
    {#if battle.stakes.length}
      <p class="stakes">
        <span class="muted">At stake:</span>
        {battle.stakes.map(({ title }) => title).join(' · ')}
      </p>
    {/if}
  </div>
</div>

<style>
  .battle {
    position: relative;
    flex: 1.6;
    min-width: 0;
    border: 1px solid var(--line);
    border-radius: 0.6em;
    background: var(--card);
  }
  .board {
    position: absolute;
    top: 50%;
    width: 100%;
    padding: 0.8em 1em;
    font-size: 1.2em;
  }
  .stakes {
    margin-top: 0.6em;
    color: var(--accent);
    font-weight: 600;
    text-align: center;
  }
</style>
