<!-- @component The threats on a player's phone. -->
<script lang="ts">
  import type { ThreatView } from '../../generated/ThreatView';
  import Face from './Face.svelte';

  let { threats }: { threats: ThreatView[] } = $props();
</script>

{#if threats.length}
  <h2 class="eyebrow">Threats</h2>
  {#each threats as threat (threat.id)}<Face {threat} />{/each}
{/if}
