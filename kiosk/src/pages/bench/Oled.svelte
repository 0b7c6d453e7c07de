<script lang="ts">
  const [WIDTH, HEIGHT] = [128, 64];

  interface Props {
    /** Every pad's screen, from the top down. */
    screens: ImageBitmap | undefined;
    index: number;
    label: string;
  }

  const { screens, index, label }: Props = $props();

  function paint(canvas: HTMLCanvasElement): void {
    if (screens) canvas.getContext('2d')?.drawImage(screens, 0, -index * HEIGHT);
  }
</script>

<div role="img" aria-label={label}><canvas width={WIDTH} height={HEIGHT} {@attach paint}></canvas></div>

<style>
  div {
    display: grid;
    justify-content: center;
    padding: 0.4rem 0;
    border: 2px solid #3b3b3f;
    border-radius: 0.3rem;
    background: #000;
  }
  canvas {
    width: 256px;
    max-width: 100%;
    image-rendering: pixelated;
  }
</style>
