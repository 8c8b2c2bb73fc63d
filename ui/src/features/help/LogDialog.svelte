<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { call } from '../../core/backend';
  import { showInFolder } from '../../core/native';
  import type { LogFile } from '../../generated/LogFile';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const attempt = new Attempt();
  let log = $state.raw<LogFile>();
  void attempt.run(async () => (log = await call('read_log')));
</script>

<Dialog
  title="Log of faults"
  description="If you report a fault, send this with it. It holds nothing from your campaigns."
  width={48}
  {attempt}
  {onclose}
>
  {#if log}
    <textarea
      aria-label="The log"
      rows="14"
      readonly
      value={log.text}
      {@attach (box) => box.scrollTo(0, box.scrollHeight)}></textarea>
  {/if}
  {#snippet footer()}
    {#if log}
      {const path = $derived(log.path)}
      <span class="grow small muted">{path}</span>
      <Button icon={FolderOpen} onclick={() => attempt.run(() => showInFolder(path))}>Show the file</Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  textarea {
    font: 0.8125rem/1.5 monospace;
  }
</style>
