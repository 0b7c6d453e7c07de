<script lang="ts">
  import type { ProceduralToken } from '../../../api/generated';

  const marks = { green: 'G', yellow: 'Y', red: 'R', drama: '', benny: '★', secret: '?' };

  /** `hollow` is one that is spent, or still to be paid. It is decoration: say what it means beside it. */
  const { kind, hollow = false }: { kind: ProceduralToken | keyof typeof marks; hollow?: boolean } = $props();
</script>

<i class={{ hollow }} style:--tint="var(--{kind}, var(--mist))" data-mark={marks[kind]} aria-hidden="true"></i>

<style>
  i {
    display: inline-grid;
    flex: none;
    place-content: center;
    width: 1.1em;
    height: 1.1em;
    border-radius: 50%;
    font-style: normal;
    vertical-align: -0.15em;
    color: #04121a;
    background: radial-gradient(circle at 35% 30%, #fffa, transparent 55%), var(--tint);
    box-shadow: 0 0 0.4em -0.1em var(--tint);
  }
  i::before {
    content: attr(data-mark);
    font-size: 0.68em;
    font-weight: 800;
    line-height: 1;
  }
  .hollow {
    color: transparent;
    background: none;
    box-shadow: inset 0 0 0 0.08em var(--tint);
    opacity: 0.55;
  }
</style>
