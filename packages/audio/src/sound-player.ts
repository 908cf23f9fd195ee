import type { Sound, Tone } from "./sound.ts";

/** How one playing of a sound differs from the plain one. */
export interface PlayOptions {
  /** A factor on its gains, from 0 to 1. */
  volume?: number;
  /** A factor on its pitches. */
  pitch?: number;
}

/** Browsers differ in which of these may start audio. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown"] as const;
/** Further sounds are dropped while this many tones are sounding. */
const MAX_VOICES = 24;
const ATTACK_S = 0.003;
/** An exponential fade can't reach 0. */
const SILENCE = 0.0001;

interface Output {
  context: AudioContext;
  /** Keeps many sounds at once from clipping. */
  limiter: AudioNode;
  noise: AudioBuffer;
}

function createOutput(): Output {
  const context = new AudioContext();
  const limiter = context.createDynamicsCompressor();
  limiter.connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
  return { context, limiter, noise };
}

/** A tone's source, its last node, and the parameter that sets its pitch. */
function createVoice(
  { context, noise }: Output,
  { wave }: Tone,
): [AudioScheduledSourceNode, AudioNode, AudioParam] {
  if (wave !== "noise") {
    const oscillator = context.createOscillator();
    oscillator.type = wave;
    return [oscillator, oscillator, oscillator.frequency];
  }
  const source = context.createBufferSource();
  source.buffer = noise;
  source.loop = true;
  const band = context.createBiquadFilter();
  band.type = "bandpass";
  source.connect(band);
  return [source, band, band.frequency];
}

/** Plays sounds. It wakes on any gesture, and drops what it can't play at once: a late sound misleads. */
export class SoundPlayer {
  muted = false;
  #output: Output | undefined;
  #voices = 0;

  /** `signal` ends its life. */
  constructor(signal: AbortSignal) {
    for (const gesture of GESTURES)
      window.addEventListener(gesture, () => this.wake(), { signal, capture: true });
    signal.addEventListener("abort", () => void this.#output?.context.close());
  }

  /** Starts the audio, or resumes it after an interruption. Gestures do this by themselves. */
  wake(): void {
    // Privacy settings can switch Web Audio off. Games are then silent.
    if (typeof AudioContext === "undefined") return;
    const { context } = (this.#output ??= createOutput());
    // If the browser still refuses, the next gesture tries again.
    if (context.state !== "running") context.resume().catch(() => {});
  }

  play(sound: Sound, { volume = 1, pitch = 1 }: PlayOptions = {}): void {
    const output = this.#output;
    if (this.muted || !(volume > 0) || output?.context.state !== "running") return;
    if (this.#voices + sound.length > MAX_VOICES) return;
    for (const tone of sound) this.#start(output, tone, Math.min(1, volume), pitch);
  }

  #start(output: Output, tone: Tone, volume: number, pitch: number): void {
    const start = output.context.currentTime + (tone.delayMs ?? 0) / 1000;
    const end = start + tone.ms / 1000;
    const [source, last, frequency] = createVoice(output, tone);
    frequency.setValueAtTime(tone.hz * pitch, start);
    frequency.exponentialRampToValueAtTime((tone.toHz ?? tone.hz) * pitch, end);

    const envelope = output.context.createGain();
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(tone.gain * volume, start + ATTACK_S);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    last.connect(envelope);
    envelope.connect(output.limiter);

    this.#voices++;
    source.addEventListener("ended", () => {
      this.#voices--;
      envelope.disconnect();
    });
    source.start(start);
    source.stop(end);
  }
}
