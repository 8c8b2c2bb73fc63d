<!-- @component Makes a page personal, or changes who knows of it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Command } from '../../generated/Command';
  import type { SeenPage } from '../../generated/SeenPage';
  import CommandDialog from '../../core/CommandDialog.svelte';
  import LegendChoice from '../legends/LegendChoice.svelte';
  import { playAskingFirst } from '../story/showing';

  let { page, legends, onclose }: { page: SeenPage; legends: string[]; onclose: () => void } = $props();
  let chosen = $state(untrack(() => legends));

  function command(): Command | undefined {
    const same = chosen.length === legends.length && chosen.every((id) => legends.includes(id));
    if (same && page.visibility === 'personal') return undefined;
    return { do: 'edit_page', page: page.id, visibility: 'personal', legends: chosen };
  }
</script>

<CommandDialog
  title="Who knows of {page.name}?"
  description="They read the page on their own phones. Nobody else sees it."
  verb="Make it personal"
  {command}
  through={(made) => playAskingFirst(made, { verb: 'Reveal it' })}
  {onclose}
>
  <LegendChoice bind:value={chosen} />
</CommandDialog>
