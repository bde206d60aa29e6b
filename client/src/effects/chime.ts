import type { Call } from './calls.ts';

/** In hertz. */
const TUNES: Record<Call, number[]> = { 'Your turn': [587, 880], 'Waiting for you': [784, 784], 'You are next': [440] };
const [GAP_SECONDS, RING_SECONDS, VOLUME] = [0.14, 0.5, 0.15];

let audio: AudioContext | undefined;

export function chime(call: Call): void {
  // Until the page has been touched a browser holds sounds back, and would play them all at the first click.
  if (!navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [place, frequency] of TUNES[call].entries()) {
    const start = audio.currentTime + place * GAP_SECONDS;
    const [tone, fade] = [new OscillatorNode(audio, { frequency, type: 'triangle' }), new GainNode(audio)];
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}
