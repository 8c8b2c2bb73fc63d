<!-- @component A box whose text stands for a value. The text stays as typed for as long as it means that value. -->
<script lang="ts">
  import type { Value } from './facts';

  interface Props {
    label: string;
    value: Value;
    read: (text: string) => Value;
    path?: string;
    invalid?: boolean;
    inputmode?: 'decimal' | 'numeric' | 'text';
    /** For a list, one to a line. */
    lines?: boolean;
    onchange: (value: Value, typing?: boolean) => void;
  }

  let { label, value, read, path, invalid, inputmode, lines, onchange }: Props = $props();
  let text = $state('');
  const written = $derived(Array.isArray(value) ? value.join('\n') : String(value ?? ''));
  const box = $derived({
    'aria-label': label,
    'aria-invalid': invalid || undefined,
    'data-field': path,
    value: JSON.stringify(read(text)) === JSON.stringify(value) ? text : written,
    oninput: (event: { currentTarget: { value: string } }) =>
      onchange(read((text = event.currentTarget.value)), true),
    onchange: (event: { currentTarget: { value: string } }) => onchange(read(event.currentTarget.value)),
  });
</script>

{#if lines}
  <textarea rows="3" placeholder="One to a line" {...box}></textarea>
{:else}
  <input {inputmode} autocomplete="off" {...box} />
{/if}
