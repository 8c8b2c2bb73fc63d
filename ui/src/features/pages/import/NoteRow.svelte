<!-- @component One note of the preview, with each guess about it. -->
<script lang="ts">
  import { BECOMES, type Row } from './choices';

  let { row }: { row: Row } = $props();
  const { choice, name } = $derived(row);
</script>

<li class={['line', { out: choice.becomes === 'nothing' }]}>
  <div class="name">
    <p class="ellipsis" title={choice.path}>{name}</p>
    {#if row.remark}<p class="small muted">{row.remark}</p>{/if}
  </div>
  {#if choice.becomes === 'session'}
    <input
      class="number"
      type="number"
      min="0"
      placeholder="No."
      aria-label="Number of {name}"
      bind:value={choice.number}
    />
    <input
      class="date"
      placeholder="yyyy-mm-dd"
      aria-label="Date of {name}"
      bind:value={() => choice.date ?? '', (date) => (choice.date = date.trim() || null)}
    />
  {/if}
  <select aria-label="{name} becomes" bind:value={choice.becomes}>
    {#each BECOMES as { value, label } (value)}<option {value}>{label}</option>{/each}
  </select>
  <span class="public">
    <input
      type="checkbox"
      aria-label="{name} is public"
      disabled={choice.becomes === 'nothing'}
      bind:checked={choice.public}
    />
  </span>
</li>

<style>
  .name {
    padding-left: 1.6rem;
  }
  .out .name {
    color: var(--muted);
  }
  .number {
    width: 4rem;
  }
  .date {
    width: 7.25rem;
  }
</style>
