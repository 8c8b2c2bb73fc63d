<!-- @component A plan's private notes, whose boxes can be ticked in place. -->
<script lang="ts">
  import type { PlanView } from '../../generated/PlanView';
  import PrivateNotes from '../../core/PrivateNotes.svelte';

  let { plan }: { plan: PlanView } = $props();
</script>

<!-- It scrolls, so the keyboard must reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="notes" role="group" aria-label="Private notes of {plan.title}" tabindex="0">
  <PrivateNotes
    text={plan.private_notes}
    save={(private_notes) => ({ do: 'edit_plan', plan: plan.id, private_notes })}
  />
</div>

<style>
  .notes {
    position: relative;
    min-width: 0;
    max-height: var(--tallest, 16rem);
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
