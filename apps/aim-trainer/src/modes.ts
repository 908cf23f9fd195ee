// The drills' names, units and boards. Their descriptions are in `ui/text/`, so that the hub doesn't load them.
import type { Board, Mode, ScoreUnit } from "@carom/scoring";
import { m } from "#messages";
import { boardIdOf, DEVICES, RANKED_MODES, SKILL_MODES } from "./rules/boards.ts";
import type { Setup } from "./rules/index.ts";

const defineMode = (label: () => string, unit?: ScoreUnit, incomplete?: () => string): Mode => ({
  get label() {
    return label();
  },
  unit,
  get incomplete() {
    return incomplete?.();
  },
});

export const modes: Record<Setup["mode"], Mode> = {
  survival: defineMode(m.mode_survival),
  grid: defineMode(m.mode_grid),
  flick: defineMode(m.mode_flick),
  precision: defineMode(m.mode_precision),
  tracking: defineMode(m.mode_tracking, { symbol: "s", decimals: 1 }),
  reaction: defineMode(m.mode_reaction, { symbol: "ms", decimals: 0 }, m.score_no_time),
  fitts: defineMode(m.mode_fitts, { symbol: "bit/s", decimals: 2 }),
  daily: defineMode(m.mode_daily),
  "static-clicking": defineMode(m.mode_static_clicking),
  "moving-clicking": defineMode(m.mode_moving_clicking),
  "smooth-tracking": defineMode(m.mode_smooth_tracking),
  "reactive-tracking": defineMode(m.mode_reactive_tracking),
  "fast-switching": defineMode(m.mode_fast_switching),
  "evasive-switching": defineMode(m.mode_evasive_switching),
  custom: defineMode(m.mode_custom),
  sensitivity: defineMode(m.mode_sensitivity, { symbol: "bit/s", decimals: 2 }),
};

const DAILY_MEDALS = { mouse: [100, 170, 240], touch: [130, 210, 290] } as const;

/** A wall drill has a board for the mouse and one for touch. A skill has only the first. */
export const boardsOn = (day: string): Board[] => [
  ...RANKED_MODES.flatMap((mode) =>
    DEVICES.map((device) => ({
      id: boardIdOf(mode, device, day),
      mode,
      variant: device === "touch" ? m.board_touch() : undefined,
      day: mode === "daily" ? day : undefined,
      medals: mode === "daily" ? DAILY_MEDALS[device] : undefined,
    })),
  ),
  ...SKILL_MODES.map((mode) => ({ id: mode, mode })),
];
