/** Reads the commentary aloud, with the browser's own speech. */

let voice = $state.raw<SpeechSynthesisVoice>();

/** `onchange` hears whether there is a voice. One that works over the internet is never used: it would be sent the words. */
export function startVoice(onchange: (hasVoice: boolean) => void): () => void {
  function choose(): void {
    const english = speechSynthesis.getVoices().filter(({ localService, lang }) => localService && /^en\b/.test(lang));
    const chosen =
      english.find((one) => one.default) ?? english.find(({ lang }) => /^en.GB$/i.test(lang)) ?? english[0];
    voice = chosen;
    onchange(chosen !== undefined);
  }
  speechSynthesis.addEventListener('voiceschanged', choose);
  choose();
  return () => {
    speechSynthesis.removeEventListener('voiceschanged', choose);
    voice = undefined;
  };
}

export const isTalking = (): boolean => voice !== undefined && speechSynthesis.speaking;

/** Does nothing while the voice is off. Gives the function that cuts it short. */
export function say(text: string): (() => void) | undefined {
  if (!voice) return undefined;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  return () => speechSynthesis.cancel();
}
