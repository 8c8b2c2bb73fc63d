<!-- @component The code on a battle's score sheet. While there is none, the screen says how to get one. -->
<script lang="ts">
  import QrCode from '@lucide/svelte/icons/qr-code';
  import { asked } from '../../core/asked.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import { showDialog } from '../../core/stage.svelte';
  import Button from '../../kit/Button.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import { shown } from './shown.svelte';

  let { id }: { id: string } = $props();
  const link = asked('battle_link', () => !!shown.now.sharing && { battle: id });
  const [url, svg] = $derived((shown.now.sharing && link.current) || []);
  const lacking = $derived(
    !shown.now.sharing
      ? 'Share, to add a code'
      : !campaign.overview.allowed.scoring && 'Allow phones to score',
  );
</script>

<div class="code">
  {#if svg}
    <img
      src="data:image/svg+xml,{encodeURIComponent(svg)}"
      alt="QR code that scores this battle"
      title={url}
    />
    <p class="small">Scan to score this battle</p>
  {/if}
  {#if lacking}
    <div class="hint">
      <Button
        size="small"
        variant="primary"
        icon={QrCode}
        onclick={() => showDialog(ShareDialog, { start: { kind: 'battle', id } })}
      >
        {lacking}
      </Button>
    </div>
  {/if}
</div>

<style>
  .code {
    display: grid;
    flex: none;
    justify-items: center;
  }
  img {
    width: 8rem;
    height: 8rem;
  }
  @media print {
    .hint {
      display: none;
    }
  }
</style>
