import { csvOf } from "@carom/shell";
import { BANDS, rmsSpeedOf, type Spread, spreadOf, type Totals, totalsOf } from "../rules/measures.ts";
import { ballCount, type Sandbox } from "../rules/sandbox.ts";

export interface Entry extends Totals {
  ticks: number;
  seconds: number;
}

const TICKS_APART = 6;
/** Half a minute of play. */
const MAX_ENTRIES = 300;
/** The histogram spans at least this many times the root mean square speed. */
const SPAN = 2.7;
/** A few balls give a ragged histogram, so it is averaged until it rests on about this many speeds. */
const SPEEDS_AVERAGED = 1500;

/** The measurements behind the plots. Each new one replaces `entries` and `spread`. */
export class Logbook {
  entries: readonly Entry[] = [];
  spread: Spread | undefined;
  #averaged = 0;

  clear(): void {
    this.entries = [];
    this.spread = undefined;
  }

  /** Measures the sandbox if it is time to, or `now`. What a rewind has undone is dropped. */
  note(sandbox: Sandbox, now: boolean): void {
    const { ticks, seconds } = sandbox;
    const lastTicks = this.entries.at(-1)?.ticks ?? Number.NEGATIVE_INFINITY;
    if (!now && ticks >= lastTicks && ticks < lastTicks + TICKS_APART) return;
    const earlier = this.entries.filter((entry) => entry.ticks < ticks).slice(1 - MAX_ENTRIES);
    this.entries = [...earlier, { ticks, seconds, ...totalsOf(sandbox) }];
    this.#noteSpread(sandbox, ticks > lastTicks);
  }

  totalsCsv(): string {
    return csvOf([
      ["time_s", "kinetic_energy", "potential_energy", "total_energy", "momentum_x", "momentum_y"],
      ...this.entries.map(({ seconds, kinetic, potential, momentumX, momentumY }) => [
        Number(seconds.toFixed(6)),
        kinetic,
        potential,
        kinetic + potential,
        momentumX,
        momentumY,
      ]),
    ]);
  }

  spreadCsv(): string {
    const { bandWidth = 0, counted = [], predicted = [] } = this.spread ?? {};
    return csvOf([
      ["speed_from", "speed_to", "share_counted", "share_maxwell_boltzmann"],
      ...counted.map((share, band) => [band * bandWidth, (band + 1) * bandWidth, share, predicted[band]]),
    ]);
  }

  #noteSpread(sandbox: Sandbox, onward: boolean): void {
    const wanted = Math.max(1, (SPAN * rmsSpeedOf(sandbox)) / BANDS);
    const old = this.spread;
    // The bands hold still for as long as they roughly fit.
    const keeps = old && old.bandWidth > 0.8 * wanted && old.bandWidth < 1.6 * wanted;
    const fresh = spreadOf(sandbox, keeps ? old.bandWidth : Math.round(wanted));
    this.#averaged =
      keeps && onward ? Math.min(this.#averaged + 1, SPEEDS_AVERAGED / (ballCount(sandbox) + 1)) : 1;
    const weight = 1 / Math.max(1, this.#averaged);
    const mix = (before: number[] | undefined, now: number[]): number[] =>
      now.map((share, band) => share * weight + (before?.[band] ?? 0) * (1 - weight));
    this.spread = {
      bandWidth: fresh.bandWidth,
      counted: mix(old?.counted, fresh.counted),
      predicted: mix(old?.predicted, fresh.predicted),
    };
  }
}
