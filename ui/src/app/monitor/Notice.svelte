<!-- @component A passing word at the foot of the window. A refusal, or one with Undo, stays until the next thing is tried. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import Button from '../../kit/Button.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import { orNotify, stage } from '../../core/stage.svelte';
  import { undo } from '../../core/undo';
  import { campaign } from '../../core/campaign.svelte';

  const dismiss = () => (stage.notice = undefined);

  $effect(() => {
    if (stage.notice?.refused !== false || stage.notice.undoable) return;
    const timer = setTimeout(dismiss, 6000);
    return () => clearTimeout(timer);
  });
</script>

{#if stage.notice}
  <div
    class={[
      'notice',
      { narrow: !stage.notice.refused || (campaign.id && !stage.screen), undoable: stage.notice.undoable },
    ]}
  >
    {#if stage.notice.refused}
      <Refusal message={stage.notice.words} />
    {:else}
      <div class="grow">
        <p>{stage.notice.words}</p>
        {#if stage.notice.undoable}
          <Button size="small" variant="primary" icon={Undo2} onclick={() => orNotify(undo)}>Undo</Button>
        {/if}
      </div>
    {/if}
    <Button variant="quiet" size="small" icon={X} label="Dismiss" onclick={dismiss} />
  </div>
{/if}

<style>
  .notice {
    position: fixed;
    bottom: 0.75rem;
    left: 0.75rem;
    z-index: 30;
    display: flex;
    align-items: center;
    gap: 0.75rem;
    max-width: min(22rem, 90vw);
    padding: 0.3rem 0.4rem 0.3rem 1rem;
    border: 1px solid var(--edge);
    border-radius: 0.75rem;
    background: var(--raised);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    animation: arrive var(--quick) ease-out;
  }
  /* No wider than the party, so that it leaves the tray in sight. */
  .narrow {
    gap: 0;
    max-width: calc(clamp(13rem, 16.5vw, 18rem) - 0.5rem);
    padding: 0.4rem 0.125rem 0.4rem 0.75rem;
    font-size: var(--small);
  }
  .undoable {
    align-items: flex-start;
    padding-bottom: 0.625rem;
    border-color: var(--accent);
  }
  .undoable p {
    margin-block: 0.3rem 0.5rem;
  }
</style>
