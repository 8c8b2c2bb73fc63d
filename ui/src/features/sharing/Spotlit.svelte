<!-- @component Marks the objective that fills the table screen. -->
<script lang="ts">
  import Spotlight from '@lucide/svelte/icons/spotlight';
  import Chip from '../../kit/Chip.svelte';
  import { shown } from './shown.svelte';

  let { id }: { id: string } = $props();
</script>

{#if shown.spotlit?.id === id}<Chip icon={Spotlight} tone="accent">In the spotlight</Chip>{/if}
