// The drills that are played in the room, where targets are balls that stand round the player.
import type { SKILL_MODES } from "./boards.ts";
import type { DrillConfig } from "./drills.ts";
import { SENSITIVITY_TRIALS } from "./sensitivity-trials.ts";
import type { CustomRoom, CustomSetup } from "./setup.ts";
import type { StrafeConfig } from "./strafe.ts";

/** What a room drill adds to a `DrillConfig`. */
export interface RoomConfig {
  /** How wide the arc is that targets stay in. With 360 they go all the way round. */
  spreadDegrees: number;
  /** Each target stands at one of these distances, in metres along the floor. */
  distances: readonly number[];
  atHeadHeight: boolean;
  /** How many hits kill a target. Without it, a target never dies. */
  health?: number;
  /** Held fire deals one hit's damage in `HELD_FIRE_MS_PER_HIT`. */
  fire: "click" | "held";
  strafe?: StrafeConfig;
}

/** The distance in metres at which a target has its `DrillConfig`'s radius. */
export const REFERENCE_DISTANCE = 10;
/** The player's eyes are this many metres above the floor. */
export const EYE_HEIGHT = 1.7;
export const HELD_FIRE_MS_PER_HIT = 100;
export const POINTS_PER_HIT = 10;
const MISS_COST = 5;

const SEVERAL_DISTANCES = [8, 11, 14];
const SMOOTH_STRAFE = { legMs: [1800, 4200], rampMs: 600 } as const;
const SUDDEN_STRAFE = { legMs: [350, 1200], rampMs: 70 } as const;

const roomDrill = (count: number, radius: number, room: RoomConfig): DrillConfig => ({
  count,
  radius,
  room,
  placing: "room",
  waitMs: [0, 0],
  lengthMs: 60_000,
  scoring: "damage",
  missCost: MISS_COST,
});

export const SKILL_CONFIGS: Record<(typeof SKILL_MODES)[number], DrillConfig> = {
  "static-clicking": roomDrill(4, 230, {
    spreadDegrees: 50,
    distances: SEVERAL_DISTANCES,
    atHeadHeight: false,
    health: 1,
    fire: "click",
  }),
  "moving-clicking": roomDrill(4, 320, {
    spreadDegrees: 60,
    distances: SEVERAL_DISTANCES,
    atHeadHeight: false,
    health: 1,
    fire: "click",
    strafe: { metresPerSecond: 2.2, legMs: [1200, 2600], rampMs: 250, bobMetres: 0.4 },
  }),
  "smooth-tracking": roomDrill(1, 230, {
    spreadDegrees: 360,
    distances: [8],
    atHeadHeight: false,
    fire: "held",
    strafe: { ...SMOOTH_STRAFE, metresPerSecond: 4, bobMetres: 0.6 },
  }),
  "reactive-tracking": roomDrill(1, 460, {
    spreadDegrees: 360,
    distances: [6],
    atHeadHeight: true,
    fire: "held",
    strafe: { ...SUDDEN_STRAFE, metresPerSecond: 3.2, bobMetres: 0 },
  }),
  "fast-switching": roomDrill(5, 370, {
    spreadDegrees: 80,
    distances: SEVERAL_DISTANCES,
    atHeadHeight: true,
    health: 3,
    fire: "held",
    strafe: { ...SMOOTH_STRAFE, metresPerSecond: 1, bobMetres: 0 },
  }),
  "evasive-switching": roomDrill(6, 430, {
    spreadDegrees: 160,
    distances: SEVERAL_DISTANCES,
    atHeadHeight: false,
    health: 6,
    fire: "held",
    strafe: { ...SUDDEN_STRAFE, metresPerSecond: 2.6, bobMetres: 0.4 },
  }),
};

export const SENSITIVITY_CONFIG: DrillConfig = {
  ...roomDrill(1, 280, {
    spreadDegrees: 26,
    distances: [REFERENCE_DISTANCE],
    atHeadHeight: false,
    health: 1,
    fire: "click",
  }),
  placing: "side to side",
  scoring: "sensitivity trials",
  trials: SENSITIVITY_TRIALS,
  lengthMs: 480_000,
};

/** The parts of a custom drill's `DrillConfig` that put it in the room. */
export function customRoomConfigOf(
  { speed }: CustomSetup,
  { spread, depths, headHeight, health, fire, strafe }: CustomRoom,
): Partial<DrillConfig> {
  const pattern = strafe === "smooth" ? SMOOTH_STRAFE : SUDDEN_STRAFE;
  return {
    placing: "room",
    scoring: "damage",
    missCost: MISS_COST,
    motion: undefined,
    room: {
      spreadDegrees: spread,
      distances: depths ? SEVERAL_DISTANCES : [REFERENCE_DISTANCE],
      atHeadHeight: headHeight,
      health: health > 0 ? health : undefined,
      fire,
      strafe: speed > 0 ? { ...pattern, metresPerSecond: speed, bobMetres: headHeight ? 0 : 0.4 } : undefined,
    },
  };
}
