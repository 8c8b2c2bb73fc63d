<!-- @component A form that plays one command and closes. A refusal shows at its foot, and keeps what was typed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Command } from '../generated/Command';
  import { Attempt } from '../kit/attempt.svelte';
  import Button from '../kit/Button.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { campaign } from './campaign.svelte';
  import { picturesArrived } from './pictures';

  interface Props {
    title: string;
    description?: string;
    width?: number;
    lengthy?: boolean;
    /** The words on its button. */
    verb: string;
    /** Gives nothing when there is nothing to change. */
    command: () => Command | undefined | Promise<Command | undefined>;
    /** Plays it, if not in the usual way. */
    through?: (command: Command) => Promise<unknown>;
    onplayed?: () => void;
    onclose: () => void;
    children: Snippet;
    /** More buttons. */
    beside?: Snippet<[play: (command: () => Command | Promise<Command>) => void]>;
  }

  let {
    verb,
    command,
    through = (made) => campaign.play(made),
    onplayed,
    children,
    beside,
    ...dialog
  }: Props = $props();
  const attempt = new Attempt();

  function play(make: Props['command']) {
    void attempt.run(async () => {
      const [played, close] = [onplayed, dialog.onclose];
      await picturesArrived();
      const made = await make();
      if (made) await through(made);
      played?.();
      close();
    });
  }
</script>

<Dialog {...dialog} {attempt} onsubmit={() => play(command)}>
  {@render children()}
  {#snippet footer()}
    {@render beside?.(play)}
    <Button type="submit" variant="primary">{verb}</Button>
  {/snippet}
</Dialog>
