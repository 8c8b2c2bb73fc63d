<!-- @component Rows of values. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Calculator } from '../../../generated/battles/Calculator';
  import type { Field } from '../../../generated/battles/Field';
  import Button from '../../../kit/Button.svelte';
  import { asFacts, asList, isBlank, isHalfFilled, withoutBlankRows, type Facts, type Value } from './facts';
  import FieldInput from './FieldInput.svelte';

  interface Props {
    field: Field;
    value: Value;
    calculators: Calculator[];
    path?: string;
    faulty?: string;
    onchange: (value: Value, typing?: boolean) => void;
  }

  let { field, value, calculators, path, faulty, onchange }: Props = $props();
  const least = $derived(field.rows.length);
  const rows = $derived(value ? asList(value).map(asFacts) : field.rows.map((): Facts => ({})));

  /** A list always ends in one blank row, for the next. */
  const shown = $derived(least || (rows.length && isBlank(rows.at(-1) ?? {})) ? rows : [...rows, {}]);

  const change = (next: Facts[], typing = false) =>
    onchange(typing ? next : withoutBlankRows(field, next), typing);
</script>

<table>
  <thead>
    <tr>
      {#if least}<td></td>{/if}
      {#each field.column as column (column.name)}<th class="small muted">{column.label}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each shown as row, at (at)}
      {const name = $derived(field.rows[at] ?? `Row ${at + 1}`)}
      <tr>
        {#if least}<th class="small" scope="row">{name}</th>{/if}
        {#each field.column as column (column.name)}
          <td>
            <FieldInput
              bare
              field={column}
              label="{name}: {column.label}"
              value={row[column.name]}
              {calculators}
              {faulty}
              path="{path}[{at}].{column.name}"
              onchange={(cell, typing) =>
                change(
                  shown.map((old, index) => (index === at ? { ...old, [column.name]: cell } : old)),
                  typing,
                )}
            />
          </td>
        {/each}
        {#if !least && !isBlank(row)}
          <td>
            <Button
              variant="quiet"
              icon={X}
              label="Remove {name}"
              onclick={() => change(shown.filter((_, index) => index !== at))}
            />
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>
<div class="row">
  {#if !least && value === undefined}<Button size="small" onclick={() => change([])}>
      There are none
    </Button>{/if}
  {#if isHalfFilled(field, withoutBlankRows(field, value))}
    <span class="small muted">It counts once every row is filled in.</span>
  {/if}
</div>

<style>
  table {
    width: 100%;
    border-spacing: 0.25rem;
  }
  th {
    font-weight: 500;
    text-align: left;
    white-space: nowrap;
  }
  td {
    vertical-align: top;
  }
</style>
