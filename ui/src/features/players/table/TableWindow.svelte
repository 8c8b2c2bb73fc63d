<!-- @component The table screen in the app's second window, which needs no server. -->
<script lang="ts">
  import { Channel, invoke } from '@tauri-apps/api/core';
  import { messageOf } from '../../../kit/attempt.svelte';
  import type { Following } from '../following.svelte';
  import TableScreen from './TableScreen.svelte';

  let { following }: { following: Following } = $props();

  $effect(() => {
    const messages = new Channel<string>((json) => following.receive(json));
    invoke('follow_table', { messages }).catch((error) => (following.trouble = messageOf(error)));
  });
</script>

<TableScreen {following} fullScreen={(on) => invoke('fill_screen', { on })} />
