import { distance } from "@carom/engine";
import {
  FRAME_MS,
  type PlayedMatch,
  type SeenFrame,
} from "../../../apps/air-hockey/src/view/simulated-match.fixture.ts";
import { mean, percentile, type ResultTable, roundFigure } from "../suite.ts";

const JUMP_MM = 100;
/** The server's puck is sampled once a tick, so its speed is looked up this far either side. */
const TICK_MS = 16;

/** The top speed of the server's puck between two times, in millimetres a second. */
function topSpeedOf({ puckSpeeds }: PlayedMatch, fromMs: number, toMs: number): number {
  const near = puckSpeeds.filter(({ atMs }) => atMs >= fromMs - TICK_MS && atMs <= toMs + TICK_MS);
  return Math.max(0, ...near.map(({ speed }) => speed));
}

/** Adds up what the players of many matches saw. */
export class LatencyFigures {
  #frameCount = 0;
  #bytes = 0;
  #messagesSent = 0;
  #correctedMm = 0;
  #correctionJumps = 0;
  #drawnJumps = 0;
  #falseGoals = 0;
  #rivalJumps = 0;
  readonly #agesMs: number[] = [];
  readonly #ownHitDelaysMs: number[] = [];
  readonly #goalDelaysMs: number[] = [];

  add(played: PlayedMatch): void {
    this.#bytes += played.bytes;
    this.#messagesSent += played.messagesSent;
    played.frames.forEach((frames, seat) => {
      this.#frameCount += frames.length;
      let lastSeen = -Infinity;
      frames.forEach((frame, index) => {
        const { presentMs, shownMs, puck, mallets, events } = frame;
        if (index > 0 && distance(frames[index - 1].mallets[1 - seat], mallets[1 - seat]) > JUMP_MM)
          this.#rivalJumps++;
        if (events.some((event) => event.type === "hit" && event.seat === seat))
          this.#ownHitDelaysMs.push(presentMs - shownMs);
        const goneMs = FRAME_MS * (index - lastSeen - 1);
        if (events.some(({ type }) => type === "goal")) this.#goalDelaysMs.push(goneMs);
        if (!puck) return;
        // No serve comes this soon.
        if (goneMs > 0 && goneMs < 900) this.#falseGoals++;
        if (goneMs === 0) this.#addMovement(played, frames[index - 1], frame);
        lastSeen = index;
      });
    });
  }

  /** The time watched, by both players together. */
  get minutes(): number {
    return (this.#frameCount * FRAME_MS) / 60_000;
  }

  get row(): ResultTable[string] {
    const { minutes } = this;
    const figures = {
      "minutes watched": minutes,
      "corrections, mm a minute": this.#correctedMm / minutes,
      "corrections over 10 cm, a minute": this.#correctionJumps / minutes,
      "drawn jumps over 10 cm, a minute": this.#drawnJumps / minutes,
      "goals shown and undone, a minute": this.#falseGoals / minutes,
      "rival's mallet moves 10 cm in a frame, a minute": this.#rivalJumps / minutes,
      "own hit shows after, ms: mean": mean(this.#ownHitDelaysMs),
      "own hit: 95th": percentile(this.#ownHitDelaysMs, 0.95),
      "puck's age, ms: mean": mean(this.#agesMs),
      "age: median": percentile(this.#agesMs, 0.5),
      "age: 95th": percentile(this.#agesMs, 0.95),
      "age: oldest": percentile(this.#agesMs, 1),
      "goal is called after, ms: mean": mean(this.#goalDelaysMs),
      "messages a player sends, a second": this.#messagesSent / minutes / 60,
      "kB/s a player, as JSON": this.#bytes / minutes / 60_000,
    };
    return Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, roundFigure(value)]));
  }

  #addMovement(
    played: PlayedMatch,
    before: SeenFrame,
    { presentMs, shownMs, puck, correction }: SeenFrame,
  ): void {
    this.#agesMs.push(presentMs - shownMs);
    this.#correctedMm += correction;
    if (correction > JUMP_MM) this.#correctionJumps++;
    const movedMm = distance(before.puck!, puck!);
    if (movedMm <= JUMP_MM) return;
    const explainedMm = (topSpeedOf(played, before.shownMs, shownMs) * FRAME_MS) / 1000;
    if (movedMm - explainedMm > JUMP_MM) this.#drawnJumps++;
  }
}
