<!-- @component Asked before a plan starts between game sessions, since starting one later would end its scene. -->
<script lang="ts">
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { campaign } from '../../core/campaign.svelte';

  let { onanswer }: { onanswer: (yes: boolean) => void } = $props();
  const attempt = new Attempt();

  async function startSession() {
    await campaign.play({ do: 'start_session' });
    onanswer(true);
  }
</script>

<Dialog
  title="No game session is running"
  width={32}
  {attempt}
  onsubmit={() => attempt.run(startSession)}
  onclose={() => onanswer(false)}
>
  <p>If this scene opens the evening, start the game session with it. Starting one later ends the scene.</p>
  {#snippet footer()}
    <Button onclick={() => onanswer(true)}>Only the scene</Button>
    <Button type="submit" variant="primary">Start a game session too</Button>
  {/snippet}
</Dialog>
