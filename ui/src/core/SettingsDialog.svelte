<script lang="ts">
  import Monitor from '@lucide/svelte/icons/monitor';
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import Choice from '../kit/Choice.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { features } from './features';
  import { TEXT_SIZES, textSize, theme } from './preferences.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog
  title="Settings"
  description="These belong to this computer, and to every campaign on it."
  width={36}
  {onclose}
>
  <Choice
    label="Theme"
    options={[
      { value: 'dark', label: 'Dark', icon: Moon },
      { value: 'light', label: 'Light', icon: Sun },
      { value: 'system', label: 'As the system', icon: Monitor },
    ]}
    bind:value={theme.value}
  />
  <Choice
    label="Text size"
    options={TEXT_SIZES.map((value) => ({ value, label: `${value}%` }))}
    bind:value={textSize.value}
  />
  {#each features() as feature (feature)}
    {#if feature.settings}<feature.settings />{/if}
  {/each}
</Dialog>
