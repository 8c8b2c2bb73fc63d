<script lang="ts">
  import type { Trait } from '../generated/Trait';
  import Chip from './Chip.svelte';
  import { traitLooks } from './traits';

  let { traits }: { traits: Trait[] } = $props();
</script>

{#each traits as trait (trait)}
  {const { label, icon, title } = $derived(traitLooks[trait])}
  <Chip {icon} {title}>{label}</Chip>
{/each}
