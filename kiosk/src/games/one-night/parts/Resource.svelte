<script lang="ts">
  import type { NightResource } from '../../../api/generated';
  import { liveryOf } from '../game';
  import { callings, works } from '../pieces';

  /** A resource inside an SVG, 24 across, about the origin. An upgraded one stands on a coin. */
  const { kind, side, is_upgraded }: Omit<NightResource, 'province'> = $props();
</script>

{#if is_upgraded}<circle r="13" fill="#eec464" />{/if}
<rect x="-10" y="-10" width="20" height="20" rx={side === 'south' ? 10 : 4} fill="#0a0e22" stroke={liveryOf(side)} />
<path fill={callings[works[kind].serves].lit} fill-rule="evenodd" d={works[kind].shape} />
