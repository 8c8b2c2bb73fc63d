<!-- @component What has happened, the latest first. With `oncorrect`, each entry can be mended. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { BattleReport } from '../../generated/BattleReport';
  import Button from '../../kit/Button.svelte';
  import { SIDES, withSign } from './words';

  let { battle, oncorrect }: { battle: BattleReport; oncorrect?: (index: number) => void } = $props();
</script>

<section class="card" aria-label="Log">
  <h3 class="eyebrow">Log</h3>
  <ol class="plain-list" reversed>
    {#each [...battle.log.entries()].reverse() as [at, { id, round, side, text, vp }] (id)}
      <li>
        <p class="grow">
          <span class="small muted">Round {round}{side ? ` · ${battle.armies[side]}` : ''}</span><br />{text}
        </p>
        {#each SIDES.filter((key) => vp[key]) as key (key)}<b class={key} title={battle.armies[key]}>
            {withSign(vp[key])}
          </b>{/each}
        {#if oncorrect}<Button
            variant="quiet"
            icon={Pencil}
            label="Correct entry {at + 1}"
            onclick={() => oncorrect(at)}
          />{/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-top: 0.5rem;
  }
  .a {
    color: var(--accent);
  }
  .b {
    color: var(--crit);
  }
</style>
