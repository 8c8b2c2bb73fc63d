<!-- @component How an objective ended, or what holds it up. An active one in full view has nothing to say. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Scale from '@lucide/svelte/icons/scale';
  import VenetianMask from '@lucide/svelte/icons/venetian-mask';
  import X from '@lucide/svelte/icons/x';
  import type { SeenObjective } from '../../generated/SeenObjective';
  import Chip from '../../kit/Chip.svelte';

  let { objective }: { objective: SeenObjective } = $props();
</script>

{#if objective.status === 'completed'}
  <Chip icon={Check} tone="success">Completed</Chip>
{:else if objective.status === 'failed'}
  <Chip icon={X} tone="fumble">Failed</Chip>
{:else if objective.status === 'deciding'}
  <Chip icon={Scale} tone="failure">Double Down or Give Up?</Chip>
{:else if objective.segments === null}
  <Chip icon={VenetianMask} tone="hidden">Progress unknown</Chip>
{/if}
