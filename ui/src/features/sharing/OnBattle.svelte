<!-- @component Opens the code that scores a battle, or the first of an engagement's. -->
<script lang="ts">
  import QrCode from '@lucide/svelte/icons/qr-code';
  import { showDialog } from '../../core/stage.svelte';
  import Button from '../../kit/Button.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import { shown } from './shown.svelte';

  let { id }: { id: string } = $props();
  const battle = $derived(shown.battles.find((it) => it.id === id || it.engagement?.id === id));
</script>

{#if battle}
  <Button
    variant="quiet"
    icon={QrCode}
    onclick={() => showDialog(ShareDialog, { start: { kind: 'battle', id: battle.id } })}
  >
    Score from phones
  </Button>
{/if}
