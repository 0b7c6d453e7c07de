export interface Notice {
  text: string;
  /** A way round it, such as overruling. */
  remedy?: { label: string; act: () => void };
}

const SHOWN_FOR = 7000;

/** The one message that a screen shows about what just failed. */
class Noticeboard {
  current = $state.raw<Notice>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(notice: Notice | undefined): void {
    clearTimeout(this.#timer);
    this.current = notice;
    this.#timer = setTimeout(() => (this.current = undefined), SHOWN_FOR);
  }
}

export const notices = new Noticeboard();
