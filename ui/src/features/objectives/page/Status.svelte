<!-- @component How an objective stands, and who may see it if not everyone. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { SeenObjective } from '../../../generated/SeenObjective';
  import Chip from '../../../kit/Chip.svelte';
  import { visibilityLooks } from '../../../core/visibility';

  let { objective }: { objective: SeenObjective } = $props();
  const { icon, label, title } = $derived(visibilityLooks[objective.visibility]);
</script>

{#if objective.visibility !== 'public'}<Chip tone="hidden" {icon} {title}>{label}</Chip>{/if}
{#if objective.status === 'completed'}
  <Chip tone="success" icon={Check}>Completed</Chip>
{:else if objective.status === 'failed'}
  <Chip tone="fumble" icon={X}>Failed</Chip>
{:else if objective.status === 'deciding'}
  <Chip tone="failure">Deciding</Chip>
{/if}
