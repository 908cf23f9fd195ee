import { clamp, rangeSchema } from "@carom/engine";
import { Preference } from "@carom/storage";
import * as v from "valibot";
import { crossSchema } from "./cross.ts";

/** How far one mouse count turns each game's camera, at a sensitivity of 1. */
const DEGREES_PER_COUNT = {
  "Counter-Strike": 0.022,
  "Apex Legends": 0.022,
  Valorant: 0.07,
  Overwatch: 0.0066,
  "Fortnite, in %": 0.005555,
} as const;
/** These are stored values, not labels. */
export const SENSITIVITY_SOURCES = [
  "Counter-Strike",
  "Apex Legends",
  "Valorant",
  "Overwatch",
  "Fortnite, in %",
  "cm/360",
] as const;
/** Each game's usual field of view, in degrees across a 16:9 screen. Apex's is that of its setting 90. */
export const GAME_FIELDS_OF_VIEW: Partial<Record<(typeof SENSITIVITY_SOURCES)[number], number>> = {
  "Counter-Strike": 106.26,
  "Apex Legends": 106.26,
  Valorant: 103,
  Overwatch: 103,
  "Fortnite, in %": 80,
};
export const CROSSHAIR_SHAPES = ["cross", "dot", "circle"] as const;

export const SETTING_RANGES = {
  sensitivity: { min: 0.001, max: 500 },
  dpi: { min: 100, max: 64_000 },
  fieldOfView: { min: 50, max: 130 },
  crosshairSize: { min: 4, max: 32 },
  verticalPercent: { min: 10, max: 400 },
} as const;

const settingSchema = (field: keyof typeof SETTING_RANGES): v.GenericSchema<number> =>
  rangeSchema(SETTING_RANGES[field].min, SETTING_RANGES[field].max);
const colourSchema = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i));

const aimSettingsSchema = v.object({
  /** What `sensitivity` is measured in. */
  source: v.picklist(SENSITIVITY_SOURCES),
  sensitivity: settingSchema("sensitivity"),
  dpi: settingSchema("dpi"),
  /** The vertical sensitivity, as a share of the horizontal. */
  verticalPercent: v.optional(settingSchema("verticalPercent"), 100),
  invertY: v.optional(v.boolean(), false),
  /** Degrees across a 16:9 screen. A wider window sees more to the sides, never larger targets. */
  fieldOfView: settingSchema("fieldOfView"),
  crosshair: v.picklist(CROSSHAIR_SHAPES),
  crosshairSize: settingSchema("crosshairSize"),
  /** The parts of the shape "cross". Without it, they follow from `crosshairSize`. */
  cross: v.optional(crossSchema),
  crosshairColour: colourSchema,
  targetColour: colourSchema,
});
export type AimSettings = v.InferOutput<typeof aimSettingsSchema>;

export const DEFAULT_AIM_SETTINGS: AimSettings = {
  source: "Counter-Strike",
  sensitivity: 2,
  dpi: 800,
  verticalPercent: 100,
  invertY: false,
  fieldOfView: 66,
  crosshair: "cross",
  crosshairSize: 12,
  crosshairColour: "#fdfbf6",
  targetColour: "#ff5c8f",
};

export const aimSettings: Preference<AimSettings> = new Preference(
  "aim-trainer:gear",
  aimSettingsSchema,
  DEFAULT_AIM_SETTINGS,
);

export const changeAimSettings = (changes: Partial<AimSettings>): void =>
  aimSettings.update((settings) => ({ ...settings, ...changes }));

/** 360 degrees × 2.54 centimetres to the inch. */
const DEGREE_CM_PER_INCH = 914.4;

export function degreesPerCount({
  source,
  sensitivity,
  dpi,
}: Pick<AimSettings, "source" | "sensitivity" | "dpi">): number {
  return source === "cm/360"
    ? DEGREE_CM_PER_INCH / (dpi * sensitivity)
    : DEGREES_PER_COUNT[source] * sensitivity;
}

/** What a vertical count is multiplied by, beyond `degreesPerCount`. */
export const verticalFactorOf = ({ verticalPercent, invertY }: AimSettings): number =>
  (invertY ? -verticalPercent : verticalPercent) / 100;

export const centimetresPerTurn = (settings: AimSettings): number =>
  DEGREE_CM_PER_INCH / (settings.dpi * degreesPerCount(settings));

/** The sensitivity in the unit of `source` that turns once in `cm`, to four digits and within the allowed range. */
export function sensitivityFor(settings: AimSettings, source: AimSettings["source"], cm: number): number {
  const exact = source === "cm/360" ? cm : centimetresPerTurn({ ...settings, source, sensitivity: 1 }) / cm;
  return clamp(Number(exact.toPrecision(4)), SETTING_RANGES.sensitivity.min, SETTING_RANGES.sensitivity.max);
}
