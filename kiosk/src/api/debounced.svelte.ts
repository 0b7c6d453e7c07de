import { explain } from './request';

const TYPING_PAUSE = 180;

/** A question whose refusal is worth showing. */
export const orFault =
  <Question, Answer>(ask: (question: Question) => Promise<Answer>, question: Question) =>
  (): Promise<{ answer?: Answer; fault?: string }> =>
    ask(question).then(
      (answer) => ({ answer }),
      (error: unknown) => ({ fault: explain(error) }),
    );

/** The hub's answer about something that is being typed. It is only advice, so a failure shows as no answer. */
export class Debounced<T> {
  value = $state.raw<T>();

  /** `question` reads the state that it depends on, and gives the call to make, if any. */
  constructor(question: () => (() => Promise<T>) | undefined) {
    $effect(() => {
      const ask = question();
      let isCurrent = true;
      const hear = (value: T | undefined): void => {
        if (isCurrent) this.value = value;
      };
      const askNow = async (): Promise<void> => hear(await ask?.().catch(() => undefined));
      const timer = setTimeout(() => void askNow(), ask ? TYPING_PAUSE : 0);
      return () => {
        isCurrent = false;
        clearTimeout(timer);
      };
    });
  }
}
