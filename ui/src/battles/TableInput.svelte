<!-- @component Rows of values. It reports them whenever no row is half filled. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Calculator } from '../generated/battles/Calculator';
  import type { Field } from '../generated/battles/Field';
  import Button from '../kit/Button.svelte';
  import { asFacts, asList, type Facts, type Value } from './facts';
  import FieldInput from './FieldInput.svelte';

  interface Props {
    field: Field;
    value: Value;
    calculators: Calculator[];
    onchange: (value: Value) => void;
  }

  let { field, value, calculators, onchange }: Props = $props();
  // By its text, so that an answer elsewhere does not wipe a row that is being typed.
  const stored = $derived(JSON.stringify(value ?? null));
  const least = $derived(field.rows.length);
  let rows = $derived.by<Facts[]>(() => {
    const given = JSON.parse(stored) as Value;
    return given ? asList(given).map(asFacts) : field.rows.map(() => ({}));
  });
  const isWhole = (row: Facts) =>
    field.column.every(({ name, kind }) => kind === 'flag' || row[name] !== undefined);
  const isBlank = (row: Facts) => !least && Object.values(row).every((cell) => cell === undefined);

  /** A list always ends in a blank row, for the next one. */
  const shown = $derived(least || rows.slice(-1).some(isBlank) ? rows : [...rows, {}]);

  function change(next: Facts[]) {
    rows = next;
    const filled = next.filter((row) => !isBlank(row));
    if (filled.every(isWhole)) onchange(filled);
  }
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
              onchange={(cell) =>
                change(shown.map((old, index) => (index === at ? { ...old, [column.name]: cell } : old)))}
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
  {#if value !== undefined && !rows.every((row) => isWhole(row) || isBlank(row))}
    <span class="small muted">Changes count once every row is filled in.</span>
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
