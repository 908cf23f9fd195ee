import { within } from "@carom/engine";
import { Preference } from "@carom/shell";
import * as v from "valibot";

/** Degrees that a count of the mouse turns each game's camera, at a sensitivity of 1. */
const GAMES = {
  "Counter-Strike": 0.022,
  "Apex Legends": 0.022,
  Valorant: 0.07,
  Overwatch: 0.0066,
  "Fortnite, in %": 0.005555,
} as const;
export const SOURCES = [
  "Counter-Strike",
  "Apex Legends",
  "Valorant",
  "Overwatch",
  "Fortnite, in %",
  "cm/360",
] as const;
export const SHAPES = ["cross", "dot", "circle"] as const;

export const RANGES = {
  sensitivity: { min: 0.001, max: 500 },
  dpi: { min: 100, max: 64_000 },
  fieldOfView: { min: 50, max: 130 },
  crosshairSize: { min: 4, max: 32 },
} as const;

const ranged = (field: keyof typeof RANGES): v.GenericSchema<number> =>
  within(RANGES[field].min, RANGES[field].max);
const colour = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i));

const gearSchema = v.object({
  /** What `sensitivity` is measured in. */
  source: v.picklist(SOURCES),
  sensitivity: ranged("sensitivity"),
  dpi: ranged("dpi"),
  /** Degrees across a 16:9 screen. A wider window sees more to the sides, never larger targets. */
  fieldOfView: ranged("fieldOfView"),
  crosshair: v.picklist(SHAPES),
  crosshairSize: ranged("crosshairSize"),
  crosshairColour: colour,
  targetColour: colour,
});
export type Gear = v.InferOutput<typeof gearSchema>;

export const USUAL_GEAR: Gear = {
  source: "Counter-Strike",
  sensitivity: 2,
  dpi: 800,
  fieldOfView: 66,
  crosshair: "cross",
  crosshairSize: 12,
  crosshairColour: "#fdfbf6",
  targetColour: "#ff5c8f",
};

export const gear: Preference<Gear> = new Preference("aim-trainer:gear", gearSchema, USUAL_GEAR);

/** 360 degrees × 2.54 centimetres to the inch. */
const TURN = 914.4;

export function degreesPerCount({ source, sensitivity, dpi }: Gear): number {
  return source === "cm/360" ? TURN / (dpi * sensitivity) : GAMES[source] * sensitivity;
}

export const centimetresPerTurn = (of: Gear): number => TURN / (of.dpi * degreesPerCount(of));
