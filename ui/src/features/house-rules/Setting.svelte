<!-- @component One number or switch, which shows the default once it differs from it. -->
<script lang="ts">
  interface Props {
    label: string;
    field: string;
    value: number | boolean | undefined;
    usual: number | boolean | undefined;
    signed?: boolean;
  }

  let { label, field, value = $bindable(), usual, signed = false }: Props = $props();
</script>

<label class="row">
  <span class="grow">{label}</span>
  {#if value !== usual}
    <span class="small usual">default {typeof usual === 'boolean' ? (usual ? 'on' : 'off') : usual}</span>
  {/if}
  {#if typeof value === 'boolean'}
    <input type="checkbox" data-field={field} bind:checked={value} />
  {:else}
    <input
      type="number"
      aria-label={label}
      data-field={field}
      required
      min={signed ? -99 : 0}
      max={signed ? 99 : 255}
      onclick={({ currentTarget }) => currentTarget.select()}
      bind:value
    />
  {/if}
</label>

<style>
  label {
    flex-wrap: nowrap;
    min-height: 2.6rem;
    border-top: 1px solid var(--line);
  }
  [type='number'] {
    width: 4.5rem;
    min-height: 2rem;
    padding-block: 0.2rem;
  }
  .usual {
    color: var(--accent);
    white-space: nowrap;
  }
</style>
