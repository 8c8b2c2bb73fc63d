<!-- @component Says whose a rule or a number is. -->
<script lang="ts" module>
  export const origins = {
    published: { label: 'Published', tone: 'success', title: 'As Legendary has it.' },
    default: {
      label: 'Our default',
      tone: 'accent',
      title: 'A stand-in of ours, where no published number was available.',
    },
    ruling: {
      label: 'Our ruling',
      tone: 'hidden',
      title: 'Our reading, where the published text is silent or has two.',
    },
  } as const;

  export type Origin = keyof typeof origins;
</script>

<script lang="ts">
  import Chip from '../../kit/Chip.svelte';

  let { origin }: { origin: Origin } = $props();
  const { label, tone, title } = $derived(origins[origin]);
</script>

<Chip {tone} {title}>{label}</Chip>
