/** Counts from 0, for a screen that shows things in turn. It belongs to the component that makes it. */
export class Beat {
  count = $state(0);

  constructor(seconds: number) {
    $effect(() => {
      const timer = setInterval(() => this.count++, seconds * 1000);
      return () => clearInterval(timer);
    });
  }
}
