<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import { keyLabel } from '../../core/keys';

  let { onclose }: { onclose: () => void } = $props();

  const groups: Record<string, [keys: string, does: string][]> = {
    Anywhere: [
      ['Ctrl+K /', 'Find or do anything'],
      ['O', 'New objective'],
      ['N', 'Write a note'],
      ['L', 'Add a Legend'],
      ['S', 'Start a scene'],
      ['G', 'Start or end the game session'],
      ['D', 'Roll dice'],
      ['T', 'Go to the tray'],
      ['R', 'Roll everything owed'],
      ['B', 'Back to the board'],
      ['I', 'Search the pages'],
      ['.', 'Blank the table screen'],
      ['Ctrl+E', 'Export the journal'],
      ['Ctrl+,', 'Settings'],
      ['Ctrl+Z', 'Undo'],
      ['Ctrl+Shift+Z', 'Redo'],
      ['Esc', 'Leave a text box, or close'],
    ],
    'The chosen objective': [
      ['J K', 'Choose the next or the one before'],
      ['+ -', 'Fill or erase a segment'],
      ['W', 'Move it, with a reason'],
      ['A', 'Activity test'],
      ['P', 'Progress Test'],
      ['E', 'Edit'],
      ['H', 'Hide or reveal'],
      ['M', 'Everything else'],
      ['F', 'Filter the board'],
    ],
    'In a Progress Test': [
      ['1 … 9 0', 'What a real die showed; 0 is 10'],
      ['Enter', 'Let the app roll'],
    ],
  };
</script>

<Dialog title="Keys" description="A plain letter works whenever you are not typing." width={46} {onclose}>
  <div class="groups">
    {#each Object.entries(groups) as [name, keys] (name)}
      <section>
        <h3 class="eyebrow">{name}</h3>
        <dl>
          {#each keys as [key, does] (key)}
            <div class="row">
              <dt class="grow">{does}</dt>
              <dd class="row">
                {#each key.split(' ') as one (one)}
                  {#if one === '…'}to{:else}<kbd>{keyLabel(one)}</kbd>{/if}
                {/each}
              </dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    columns: 18rem;
    column-gap: 2.5rem;
  }
  section {
    padding-bottom: 1rem;
    break-inside: avoid;
  }
  dl {
    margin: 0.25rem 0 0;
  }
  dl > div {
    padding-block: 0.3rem;
    border-top: 1px solid var(--line);
  }
  dd {
    gap: 0.25rem;
  }
  kbd {
    min-width: 1.4rem;
    background: var(--raised);
    font-size: 0.75rem;
    text-align: center;
  }
</style>
