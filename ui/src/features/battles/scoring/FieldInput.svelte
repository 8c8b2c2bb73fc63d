<!-- @component The control for one of a mission's fields, whatever its kind. -->
<script lang="ts">
  import type { Calculator } from '../../../generated/battles/Calculator';
  import type { Field } from '../../../generated/battles/Field';
  import type { Side } from '../../../generated/battles/Side';
  import Choice from '../../../kit/Choice.svelte';
  import { asList, fewNumbers, optionLabel, type Value } from './facts';
  import NumberInput from './NumberInput.svelte';
  import RowsInput from './RowsInput.svelte';
  import TextBox from './TextBox.svelte';

  interface Props {
    field: Field;
    value: Value;
    label?: string;
    /** In a table, where the column's heading is the label. */
    bare?: boolean;
    /** A flag that another fact has settled. */
    implied?: boolean;
    calculators?: Calculator[];
    armies?: Record<Side, string>;
    /** The command's name for it, by which a refusal finds it. */
    path?: string;
    /** The path of a value that was refused. */
    faulty?: string;
    /** `typing` is set while the box may not be finished. */
    onchange: (value: Value, typing?: boolean) => void;
  }

  let {
    field,
    value,
    label = field.label,
    bare = false,
    implied = false,
    calculators = [],
    armies,
    path,
    faulty,
    onchange,
  }: Props = $props();
  const hint = $derived(
    [field.help, field.secret && 'Kept from the players until the end.'].filter(Boolean).join(' '),
  );
  const options: { value: string | number; label: string }[] | false | undefined = $derived(
    field.options.length
      ? field.options.map(({ id, label }) => ({ value: id, label: optionLabel(id, label, armies) }))
      : !bare && fewNumbers(field)?.map((number) => ({ value: number, label: String(number) })),
  );
  const box = $derived({ label, value, path, onchange, invalid: !!faulty && faulty === path });
  const lines = (text: string) =>
    text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
</script>

{#if field.kind === 'flag'}
  <div>
    <label class="flag">
      <input
        type="checkbox"
        checked={implied || value === true}
        disabled={implied}
        data-field={path}
        onchange={(event) => onchange(event.currentTarget.checked || undefined)}
      />
      <span class={{ 'visually-hidden': bare }}>{label}</span>
    </label>
    {#if hint}<p class="small muted">{hint}</p>{/if}
  </div>
{:else if options}
  <Choice
    {label}
    {hint}
    {options}
    field={path}
    value={(field.kind === 'tags' ? asList(value) : (value ?? '')) as string}
    {onchange}
  />
{:else}
  <div
    class="field"
    data-field={field.kind === 'table' ? path : undefined}
    role="group"
    aria-label={field.kind === 'table' ? label : undefined}
  >
    {#if !bare}<span class="eyebrow" aria-hidden="true">{label}</span>{/if}
    {#if field.kind === 'table'}
      <RowsInput {field} {value} {path} {faulty} {calculators} {onchange} />
    {:else if field.kind === 'names'}
      <TextBox {...box} lines read={lines} />
    {:else if field.kind === 'text'}
      <TextBox {...box} read={(text) => text || undefined} />
    {:else}
      <NumberInput {...box} {field} calculator={calculators.find(({ id }) => id === field.calculator)} />
      {#if field.none}
        <label class="flag">
          <input
            type="checkbox"
            checked={value === null}
            onchange={(event) => onchange(event.currentTarget.checked ? null : undefined)}
          />
          {field.none}
        </label>
      {/if}
    {/if}
    {#if hint}<p class="small muted">{hint}</p>{/if}
  </div>
{/if}

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  .flag {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2rem;
  }
</style>
