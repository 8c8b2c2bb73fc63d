<!-- @component A battle in one line, which opens it. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Swords from '@lucide/svelte/icons/swords';
  import type { BattleReport } from '../../generated/BattleReport';
  import { showBattle } from './screens';
  import { standing } from './words';

  let { battle }: { battle: BattleReport } = $props();
  const { armies, score } = $derived(battle);
</script>

<button type="button" class="card" aria-label="Open {battle.title}" onclick={() => showBattle(battle.id)}>
  <Swords />
  <span class="grow">
    <b>{battle.title}</b><br />
    <span class="small muted">{armies.a} against {armies.b} · {battle.game} · {standing(battle)}</span>
  </span>
  {#if battle.has_vp && battle.stage !== 'draft'}<span class="vp">{score.vp.a} – {score.vp.b}</span>{/if}
  <ChevronRight />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.875rem;
    width: 100%;
    padding-block: 0.625rem;
  }
  button:hover {
    border-color: var(--accent);
  }
  .vp {
    font: 600 1.5rem var(--display);
    white-space: nowrap;
  }
</style>
