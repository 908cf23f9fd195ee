import type { AimSettings } from "../../view/aim-settings.ts";

export const SOURCE_LABELS: Record<AimSettings["source"], string> = {
  "Counter-Strike": "Counter-Strike",
  "Apex Legends": "Apex Legends",
  Valorant: "Valorant",
  Overwatch: "Overwatch",
  "Fortnite, in %": "Fortnite, in %",
  "cm/360": "cm/360",
};

export const CROSSHAIR_LABELS: Record<AimSettings["crosshair"], string> = {
  cross: "Cross",
  dot: "Dot",
  circle: "Circle",
};
