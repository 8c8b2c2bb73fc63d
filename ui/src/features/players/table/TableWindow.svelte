<!-- @component The table screen in the app's second window, which needs no server. -->
<script lang="ts">
  import { addressOf, call } from './backend';
  import { loadPicturesFrom } from '../../../kit/pictures';
  import { messageOf } from '../../../kit/attempt.svelte';
  import type { Following } from '../following.svelte';
  import TableScreen from './TableScreen.svelte';

  let { following }: { following: Following } = $props();

  loadPicturesFrom((picture, size) => addressOf('table_picture', { picture, size }));

  $effect(() => {
    const messages = (json: string) => following.receive(json);
    call('follow_table', { messages }).catch((error) => (following.trouble = messageOf(error)));
  });
</script>

<TableScreen {following} fullScreen={(on) => call('fill_screen', { on })} />
