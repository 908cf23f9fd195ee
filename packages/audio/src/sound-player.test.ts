// @vitest-environment happy-dom
import { expect, onTestFinished, test, vi } from "vitest";
import { melody, type Sound, SoundPlayer } from "./index.ts";

const BEEP: Sound = [{ wave: "sine", hz: 440, ms: 100, gain: 0.5 }];

function setUp() {
  const param = () => ({
    setValueAtTime: vi.fn(),
    linearRampToValueAtTime: vi.fn(),
    exponentialRampToValueAtTime: vi.fn(),
  });
  const node = () =>
    Object.assign(new EventTarget(), {
      frequency: param(),
      gain: param(),
      connect: vi.fn(),
      disconnect: vi.fn(),
      start: vi.fn(),
      stop: vi.fn(),
    });
  const sources: ReturnType<typeof node>[] = [];
  const gains: ReturnType<typeof node>[] = [];
  const browser = { allowsAudio: true };
  const context = {
    state: "suspended",
    currentTime: 2,
    sampleRate: 8,
    resume: async () => {
      if (!browser.allowsAudio) throw new Error("Not allowed");
      context.state = "running";
    },
    close: () => (context.state = "closed"),
    createDynamicsCompressor: node,
    createBiquadFilter: node,
    createBuffer: () => ({ getChannelData: () => new Float32Array(8) }),
    createGain: () => gains[gains.push(node()) - 1],
    createOscillator: () => sources[sources.push(node()) - 1],
    createBufferSource: () => sources[sources.push(node()) - 1],
  };
  vi.stubGlobal("AudioContext", function () {
    return context;
  });
  const controller = new AbortController();
  onTestFinished(() => controller.abort());
  const gesture = (type = "pointerup") => window.dispatchEvent(new Event(type));
  return {
    player: new SoundPlayer(controller.signal),
    context,
    browser,
    sources,
    gains,
    gesture,
    controller,
  };
}

test("sounds before the audio may start are dropped, and any later gesture starts it", () => {
  const { player, browser, sources, gesture } = setUp();
  player.play(BEEP);
  browser.allowsAudio = false;
  gesture();
  player.play(BEEP);
  browser.allowsAudio = true;
  gesture("keydown");
  expect(sources).toHaveLength(0);
  player.play(BEEP);
  expect(sources).toHaveLength(1);
});

test("after an interruption the next gesture resumes it, and missed sounds are not played late", () => {
  const { player, context, sources, gesture } = setUp();
  gesture();
  context.state = "interrupted";
  player.play(BEEP);
  gesture("touchend");
  expect([context.state, sources.length]).toEqual(["running", 0]);
});

test("volume and pitch scale a sound", () => {
  const { player, sources, gains, gesture } = setUp();
  gesture();
  player.play(BEEP, { volume: 0.5, pitch: 2 });
  expect(sources[0].frequency.setValueAtTime).toHaveBeenCalledWith(880, 2);
  expect(gains[0].gain.linearRampToValueAtTime).toHaveBeenCalledWith(0.25, 2.003);
  expect(sources[0].stop).toHaveBeenCalledWith(2.1);
});

test("a melody's notes follow each other", () => {
  const { player, sources, gesture } = setUp();
  gesture();
  player.play(melody(BEEP[0], [0, 12], 250));
  expect(sources[1].frequency.setValueAtTime).toHaveBeenCalledWith(880, 2.25);
});

test("a muted player plays nothing", () => {
  const { player, sources, gesture } = setUp();
  gesture();
  player.muted = true;
  player.play(BEEP);
  expect(sources).toHaveLength(0);
});

test("at most 24 voices play at once", () => {
  const { player, sources, gesture } = setUp();
  gesture();
  for (let k = 0; k < 100; k++) player.play([{ ...BEEP[0], wave: "noise" }]);
  expect(sources).toHaveLength(24);
  sources[0].dispatchEvent(new Event("ended"));
  player.play(BEEP);
  expect(sources).toHaveLength(25);
});

test("aborting closes the audio, and no gesture opens it again", () => {
  const { context, gesture, controller } = setUp();
  gesture();
  controller.abort();
  gesture();
  expect(context.state).toBe("closed");
});
