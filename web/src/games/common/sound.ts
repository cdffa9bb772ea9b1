// Quiet sounds, synthesised. They mark public events only, so a phone's sounds give nothing away.
import { useEffect } from "preact/hooks";
import { settings } from "../../app/settings";

/** Pitch in hertz, start and length in seconds, and the pitch that it slides to. */
type Note = [pitch: number, start: number, length: number, slide?: number];

const VOLUME = 0.06;
const SOUNDS = {
  deal: [
    [520, 0, 0.04, 260],
    [520, 0.09, 0.04, 260],
    [520, 0.18, 0.04, 260],
    [520, 0.27, 0.04, 260],
  ],
  flip: [[300, 0, 0.12, 700]],
  tick: [[660, 0, 0.07]],
  shot: [[900, 0, 0.22, 50]],
  knock: [[190, 0, 0.16, 90]],
  coin: [
    [1976, 0, 0.08],
    [2637, 0.08, 0.45],
  ],
  win: [
    [523, 0, 0.15],
    [659, 0.13, 0.15],
    [784, 0.26, 0.15],
    [1047, 0.39, 0.5],
  ],
  trombone: [
    [294, 0, 0.35],
    [277, 0.35, 0.35],
    [262, 0.7, 0.35],
    [247, 1.05, 1, 220],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let speaker: AudioContext | undefined;

/** Browsers let sound start only after a touch or a key. */
function wakeSpeaker() {
  if (!settings.value.sound || !("AudioContext" in window)) return;
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume().catch(() => undefined);
}
addEventListener("click", wakeSpeaker);
addEventListener("keydown", wakeSpeaker);

function playNote(context: AudioContext, [pitch, start, length, slide = pitch]: Note) {
  const from = context.currentTime + start;
  const tone = new OscillatorNode(context, { type: "triangle" });
  const fade = new GainNode(context);
  tone.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(slide, from + length);
  fade.gain.setValueAtTime(VOLUME, from).exponentialRampToValueAtTime(VOLUME / 30, from + length);
  tone.connect(fade).connect(context.destination);
  tone.start(from);
  tone.stop(from + length);
}

export function play(sound: Sound): void {
  if (!settings.value.sound || document.hidden || speaker?.state !== "running") return;
  for (const note of SOUNDS[sound]) playNote(speaker, note);
}

/** Plays `sound` whenever `moment` changes. */
export function useSound(sound: Sound | false | undefined, moment: unknown): void {
  useEffect(() => {
    if (sound) play(sound);
  }, [moment]);
}
