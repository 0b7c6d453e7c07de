/** What a key would do now. */
export interface Offer {
  /** What it would act on. The key waits until all of this has stayed the same for a moment. */
  subject: unknown[];
  act: () => unknown;
  /** For an action that lasts while its key is down. */
  release?: () => void;
  /** The button that does the same, which shows the key's name. */
  button?: HTMLElement | undefined;
}

/** Something on a console that a key can do. */
export interface KeyAction {
  /** While a sheet is open, `yes`, `no`, `next` and `previous` work the sheet instead. */
  id: string;
  label: string;
  /** Its key until the user chooses another, as `nameOf` gives it. */
  key: string;
  /** Its heading in the list of keys. */
  group?: string;
  offer?: Offer | false | undefined;
  /** It works even while a sheet is open. */
  isUrgent?: boolean;
  /** It only moves a choice along, so quick presses all count. */
  isStep?: boolean;
}
