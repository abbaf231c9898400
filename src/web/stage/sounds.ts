import { isHero } from '../../engine/state.ts';
import { type Beat, passed } from './beats.ts';

export type Sound = 'dice' | 'hit' | 'success' | 'fanfare';

/** In the order they are heard. */
export function soundsOf({ fresh, cheers, told }: Beat): Sound[] {
  const rolled: Sound[] = fresh.some(({ roll }) => roll) ? ['dice'] : [];
  if (cheers.length > 0) return [...rolled, 'fanfare'];
  if (fresh.some(({ harm, key }) => (harm ?? 0) > 0 || /\.(wounded|harmed)/.test(key)))
    return [...rolled, 'hit'];
  const isGood = told.cast
    .filter(isHero)
    .some(({ id }) => fresh.some((event) => event.who === id && ((event.harm ?? 0) < 0 || passed(event))));
  return isGood ? [...rolled, 'success'] : rolled;
}

/** Times are in seconds. A note slides to `to`, in hertz. */
type Note = readonly [start: number, length: number, pitch: number, volume: number, to?: number];

const [C, E, G, HIGH_C] = [523.25, 659.25, 783.99, 1046.5];

// oxfmt-ignore
const NOTES: Readonly<Record<Sound, readonly Note[]>> = {
  // Knocks on wood, ever closer and fainter.
  dice: [[0, 0.04, 950, 0.3, 500], [0.05, 0.04, 1300, 0.2, 700], [0.15, 0.04, 1050, 0.22, 550], [0.22, 0.03, 1400, 0.15, 800], [0.29, 0.03, 1150, 0.12, 650], [0.33, 0.03, 1300, 0.07, 800]],
  hit: [[0, 0.24, 190, 0.6, 55], [0, 0.06, 520, 0.2, 160]],
  success: [[0, 0.25, G, 0.2], [0.11, 0.5, HIGH_C, 0.2]],
  fanfare: [[0, 0.16, C, 0.2], [0.13, 0.16, E, 0.2], [0.26, 0.16, G, 0.2], [0.39, 0.25, HIGH_C, 0.2], [0.62, 0.14, G, 0.18], [0.75, 1.1, HIGH_C, 0.18], [0.75, 1.1, E, 0.1], [0.75, 1.1, G, 0.1], [0.75, 1.1, C / 2, 0.14]],
};

const GAP_SECONDS = 0.45;

let audio: AudioContext | undefined;

/** A browser stays silent until it has been tapped, so a tap calls this too. */
export function wakeSound(): AudioContext {
  audio ??= new AudioContext();
  void audio.resume();
  return audio;
}

export function play(sounds: readonly Sound[]): void {
  const context = wakeSound();
  // Before any tap they would pile up, and all sound at the first.
  if (context.state !== 'running' && !(navigator.userActivation as UserActivation | undefined)?.hasBeenActive)
    return;
  sounds.forEach((sound, at) => {
    for (const [offset, length, pitch, volume, to = pitch] of NOTES[sound]) {
      const start = context.currentTime + at * GAP_SECONDS + offset;
      const tone = new OscillatorNode(context, { type: 'triangle' });
      const loudness = new GainNode(context, { gain: 0 });
      tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + length);
      loudness.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(volume, start + 0.005)
        .exponentialRampToValueAtTime(0.001, start + length);
      tone.connect(loudness).connect(context.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  });
}
