<script lang="ts">
  import type { SeenObjective } from '../../../generated/SeenObjective';
  import Tracker from '../../../kit/Tracker.svelte';

  const TONES = { active: 'fill', deciding: 'fill', completed: 'success', failed: 'fumble' } as const;

  let { objective }: { objective: SeenObjective } = $props();
</script>

<Tracker
  label={objective.title}
  progress={objective.progress ?? 0}
  segments={objective.segments ?? 0}
  tone={TONES[objective.status]}
/>
