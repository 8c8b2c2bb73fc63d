<!-- @component Asks for the one line that a command needs. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Command } from '../generated/Command';
  import Field from '../kit/Field.svelte';
  import CommandDialog from './CommandDialog.svelte';

  interface Props {
    title: string;
    description?: string;
    label: string;
    /** The command's name for the line. */
    field?: string;
    placeholder?: string;
    initial?: string;
    verb: string;
    command: (text: string) => Command | undefined;
    onplayed?: () => void;
    onclose: () => void;
  }

  let { label, field, placeholder, initial = '', command, ...dialog }: Props = $props();
  let text = $state(untrack(() => initial));
</script>

<CommandDialog {...dialog} command={() => command(text)}>
  <Field {label} {field}><input bind:value={text} {placeholder} /></Field>
</CommandDialog>
