import { m } from "#messages";
import type { AimSettings } from "../../view/aim-settings.ts";

/** The games, and the one unit, that a sensitivity can be given in. */
export const SOURCE_LABELS: Record<AimSettings["source"], () => string> = {
  "Counter-Strike": m.source_counter_strike,
  "Apex Legends": m.source_apex,
  Valorant: m.source_valorant,
  Overwatch: m.source_overwatch,
  "Fortnite, in %": m.source_fortnite,
  "cm/360": m.source_cm_per_turn,
};
