<!-- @component Asks before any command that would show players something by the way. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Button from '../kit/Button.svelte';
  import Dialog from '../kit/Dialog.svelte';

  let { words, onanswer }: { words: string; onanswer: (yes: boolean) => void } = $props();
</script>

<Dialog title="This reveals something" width={28} onclose={() => onanswer(false)}>
  <p>{words}</p>
  {#snippet footer()}
    <Button data-autofocus onclick={() => onanswer(false)}>Cancel</Button>
    <Button variant="danger" icon={Eye} onclick={() => onanswer(true)}>Go on and reveal</Button>
  {/snippet}
</Dialog>
