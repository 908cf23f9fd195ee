import { toCsv } from "@carom/storage";
import type { SpeedHistogram } from "../rules/measurements.ts";
import type { Sample } from "./measurement-log.ts";

export function totalsCsvOf(samples: readonly Sample[]): string {
  return toCsv([
    ["time_s", "kinetic_energy", "potential_energy", "total_energy", "momentum_x", "momentum_y"],
    ...samples.map(({ seconds, kinetic, potential, momentumX, momentumY }) => [
      Number(seconds.toFixed(6)),
      kinetic,
      potential,
      kinetic + potential,
      momentumX,
      momentumY,
    ]),
  ]);
}

export function histogramCsvOf(histogram: SpeedHistogram | undefined): string {
  const { binWidth = 0, measured = [], predicted = [] } = histogram ?? {};
  return toCsv([
    ["speed_from", "speed_to", "share_counted", "share_maxwell_boltzmann"],
    ...measured.map((share, bin) => [bin * binWidth, (bin + 1) * binWidth, share, predicted[bin]]),
  ]);
}
