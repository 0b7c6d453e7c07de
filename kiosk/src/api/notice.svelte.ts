import { explain } from './request';

export interface Notice {
  text: string;
  /** A way round it, such as overruling. */
  remedy?: { label: string; act: () => void };
}

const SHOWN_FOR = 7000;

/** The one message that a screen shows about what just failed. */
class Notices {
  current = $state.raw<Notice>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(notice: Notice | undefined): void {
    clearTimeout(this.#timer);
    this.current = notice;
    this.#timer = setTimeout(() => (this.current = undefined), SHOWN_FOR);
  }

  /** Keeps it until it is dismissed or replaced. */
  hold(): void {
    clearTimeout(this.#timer);
  }
}

export const notices = new Notices();

export const showFailure = (error: unknown): void => notices.show({ text: explain(error) });

/** Says whether the work succeeded, and shows any failure as a notice. */
export const succeeds = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    (error: unknown) => {
      showFailure(error);
      return false;
    },
  );

/** Does something with the hub, and shows any failure as a notice. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
    notices.show(undefined);
  } catch (error) {
    showFailure(error);
  }
}
