<script lang="ts">
  import { untrack } from 'svelte';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Field from '../../kit/Field.svelte';

  interface Props {
    title: string;
    description?: string;
    verb: string;
    initial?: string;
    apply: (name: string) => Promise<unknown>;
    onclose: () => void;
  }

  let { verb, initial = '', apply, ...dialog }: Props = $props();
  let name = $state(untrack(() => initial));
  const attempt = new Attempt();
</script>

<Dialog
  {...dialog}
  width={28}
  refusal={attempt.refusal}
  onsubmit={() => attempt.run(() => apply(name).then(dialog.onclose))}
>
  <Field label="Name"><input bind:value={name} /></Field>
  {#snippet footer()}
    <Button type="submit" variant="primary">{verb}</Button>
  {/snippet}
</Dialog>
