import { rangeSchema } from "@carom/engine";
import { Preference } from "@carom/storage";
import * as v from "valibot";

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
export const CROSSHAIR_SHAPES = ["cross", "dot", "circle"] as const;

export const SETTING_RANGES = {
  sensitivity: { min: 0.001, max: 500 },
  dpi: { min: 100, max: 64_000 },
  fieldOfView: { min: 50, max: 130 },
  crosshairSize: { min: 4, max: 32 },
} as const;

const settingSchema = (field: keyof typeof SETTING_RANGES): v.GenericSchema<number> =>
  rangeSchema(SETTING_RANGES[field].min, SETTING_RANGES[field].max);
const colourSchema = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i));

const aimSettingsSchema = v.object({
  /** What `sensitivity` is measured in. */
  source: v.picklist(SENSITIVITY_SOURCES),
  sensitivity: settingSchema("sensitivity"),
  dpi: settingSchema("dpi"),
  /** Degrees across a 16:9 screen. A wider window sees more to the sides, never larger targets. */
  fieldOfView: settingSchema("fieldOfView"),
  crosshair: v.picklist(CROSSHAIR_SHAPES),
  crosshairSize: settingSchema("crosshairSize"),
  crosshairColour: colourSchema,
  targetColour: colourSchema,
});
export type AimSettings = v.InferOutput<typeof aimSettingsSchema>;

export const DEFAULT_AIM_SETTINGS: AimSettings = {
  source: "Counter-Strike",
  sensitivity: 2,
  dpi: 800,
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

export function degreesPerCount({ source, sensitivity, dpi }: AimSettings): number {
  return source === "cm/360"
    ? DEGREE_CM_PER_INCH / (dpi * sensitivity)
    : DEGREES_PER_COUNT[source] * sensitivity;
}

export const centimetresPerTurn = (settings: AimSettings): number =>
  DEGREE_CM_PER_INCH / (settings.dpi * degreesPerCount(settings));
