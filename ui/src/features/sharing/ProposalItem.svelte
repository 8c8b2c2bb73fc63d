<!-- @component A player's proposal in the Monitor's tray. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import ObjectiveDialog from '../objectives/ObjectiveDialog.svelte';
  import type { ProposalView } from '../../generated/ProposalView';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import { campaign, playWithUndo } from '../../core/campaign.svelte';
  import { showDialog } from '../../core/stage.svelte';
  import TrayItem from '../../core/TrayItem.svelte';

  let { proposal }: { proposal: ProposalView } = $props();

  const attempt = new Attempt();
  const { id, legend, abandon, title, pitch, personal } = $derived(proposal);
  const name = $derived(campaign.legend(legend)?.name);

  const giveIn = () => playWithUndo({ do: 'accept_proposal', proposal: id }, `“${title}” is abandoned.`);
  const decline = () => campaign.play({ do: 'decline_proposal', proposal: id });
  const shape = () =>
    showDialog(ObjectiveDialog, {
      start: {
        title,
        legends: [legend],
        proposal: id,
        visibility: personal ? 'personal' : 'public',
        private_notes: pitch && `${name}: ${pitch}`,
      },
    });
</script>

<TrayItem
  icon={abandon ? Flag : Lightbulb}
  title="{name} {abandon ? 'asks to abandon' : personal ? 'proposes in private' : 'proposes'}: {title}"
  detail={pitch}
  {attempt}
>
  {#if abandon}
    <Button size="small" variant="danger" onclick={() => attempt.run(giveIn)}>Abandon it</Button>
  {:else}
    <Button size="small" variant="primary" onclick={shape}>Accept…</Button>
  {/if}
  <Button size="small" variant="quiet" onclick={() => attempt.run(decline)}>Decline</Button>
</TrayItem>
