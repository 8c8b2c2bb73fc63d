<script lang="ts">
  import { call } from '../../core/backend';
  import { campaign } from '../../core/campaign.svelte';
  import { orNotify } from '../../core/stage.svelte';
  import Chart from '../../kit/Chart.svelte';

  let { battle }: { battle: string } = $props();
  let drawn = $state('');

  $effect(() => {
    void campaign.revision;
    void orNotify(async () => (drawn = await call('vp_chart', { battle })));
  });
</script>

<Chart {drawn} />
