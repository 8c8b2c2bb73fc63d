<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Lock from '@lucide/svelte/icons/lock';
  import Minus from '@lucide/svelte/icons/minus';
  import Play from '@lucide/svelte/icons/play';
  import Plus from '@lucide/svelte/icons/plus';
  import type { ThreatView } from '../../generated/ThreatView';
  import Button from '../../kit/Button.svelte';
  import { openMenu } from '../../kit/open-menu.svelte';
  import { send } from '../../core/campaign.svelte';
  import { asMenu } from '../../core/feature';
  import PrivateNotes from '../../core/PrivateNotes.svelte';
  import { orNotify } from '../../core/stage.svelte';
  import { visibilityLooks } from '../../core/visibility';
  import { advance, hideOrReveal, threatActions } from './actions';
  import Face from './Face.svelte';

  let { threat }: { threat: ThreatView } = $props();
  const { id, title, status, draft, visibility, progress, private_notes } = $derived(threat);
  const seen = $derived(visibilityLooks[visibility]);
</script>

<Face {threat}>
  {#if visibility !== 'public'}
    <Button
      variant="quiet"
      size="small"
      icon={seen.icon}
      style="color: var(--hidden)"
      title="{seen.title} Click to {visibility === 'secret' ? 'reveal' : 'hide'} it."
      onclick={() => orNotify(() => hideOrReveal(threat))}
    >
      {seen.label}
    </Button>
  {/if}
  {#if draft}
    <Button size="small" icon={Play} onclick={() => send({ do: 'put_into_play', draft: id })}>
      Put into play
    </Button>
  {:else if status === 'active'}
    <Button
      variant="quiet"
      size="small"
      icon={Minus}
      label="Push back {title}"
      disabled={!progress}
      onclick={() => orNotify(() => advance(threat, -1))}
    />
    <Button
      variant="danger"
      size="small"
      icon={Plus}
      label="Advance {title}"
      onclick={() => orNotify(() => advance(threat, 1))}
    />
  {/if}
  <Button
    variant="quiet"
    size="small"
    icon={Ellipsis}
    label="More for {title}"
    aria-haspopup="menu"
    onclick={(event) => openMenu(event, asMenu(threatActions(threat)))}
  />
  {#snippet more()}
    {#if private_notes && status === 'active'}
      <div class="private">
        <Lock /><PrivateNotes
          text={private_notes}
          save={(private_notes) => ({ do: 'edit_threat', threat: id, private_notes })}
        />
      </div>
    {/if}
  {/snippet}
</Face>

<style>
  .private {
    display: flex;
    gap: 0.5em;
    width: 100%;
    max-height: 4.2em;
    font-size: 0.92em;
    overflow-y: auto;
    color: var(--hidden);
  }
  .private > :global(.lucide) {
    margin-top: 0.2em;
    font-size: 0.92em;
  }
</style>
