<script lang="ts">
  import { untrack } from 'svelte';
  import type { Visibility } from '../../generated/Visibility';
  import Field from '../../kit/Field.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import CommandDialog from '../../core/CommandDialog.svelte';
  import SecretBox from '../../core/SecretBox.svelte';
  import LegendChoice from './LegendChoice.svelte';

  let { chosen, onclose }: { chosen?: string[]; onclose: () => void } = $props();
  const test = $state({
    legends: untrack(() => chosen) ?? campaign.present.map(({ id }) => id),
    reason: '',
    success_loss: '0',
    failure_loss: '1d4',
    visibility: 'public' as Visibility,
  });
</script>

<CommandDialog
  title="Call a Stability Test"
  description="It waits in the tray, for the app’s dice or real ones."
  verb="Call it"
  command={() => ({ do: 'call_stability_test', ...test })}
  {onclose}
>
  <Field label="Reason" field="reason">
    <input bind:value={test.reason} placeholder="What shakes them?" />
  </Field>
  <div class="columns">
    <Field label="Loss on a Success" field="success_loss"><input bind:value={test.success_loss} /></Field>
    <Field label="Loss on a Failure" field="failure_loss"><input bind:value={test.failure_loss} /></Field>
  </div>
  <LegendChoice bind:value={test.legends} />
  <SecretBox bind:visibility={test.visibility} />
</CommandDialog>
