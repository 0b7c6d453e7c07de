import { explain } from './request';
import { notices } from './notice.svelte';

/** Does something with the hub, and puts any failure on the noticeboard. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
    notices.show(undefined);
  } catch (error) {
    notices.show({ text: explain(error) });
  }
}
