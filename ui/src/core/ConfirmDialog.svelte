<!-- @component For the little that undo cannot take back. -->
<script lang="ts">
  import { Attempt } from '../kit/attempt.svelte';
  import Button from '../kit/Button.svelte';
  import Dialog from '../kit/Dialog.svelte';

  interface Props {
    title: string;
    words: string;
    verb: string;
    apply: () => Promise<unknown>;
    onclose: () => void;
  }

  let { title, words, verb, apply, onclose }: Props = $props();
  const attempt = new Attempt();
</script>

<Dialog {title} {onclose} width={28} {attempt}>
  <p>{words}</p>
  {#snippet footer()}
    <Button data-autofocus onclick={onclose}>Cancel</Button>
    <Button variant="danger" onclick={() => attempt.run(() => apply().then(onclose))}>{verb}</Button>
  {/snippet}
</Dialog>
