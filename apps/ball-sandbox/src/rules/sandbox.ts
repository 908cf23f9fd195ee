import type { Random } from "@carom/engine";
import type { Handle, Snapshot, World } from "@carom/physics";
import type { Box, SceneData, SceneId } from "./scene-data.ts";
import type { Settings } from "./settings.ts";

/** The state outside the physics world that a rewind restores. */
export interface SceneState {
  /** As in `SceneData`: empty for a built-in scene. */
  name: string;
  base: SceneId;
  /** It grows to hold more balls. Its top left corner is 0, 0. */
  box: Box;
  /** The factor by which the box has grown since the scene was opened. */
  growth: number;
  settings: Settings;
  /** The four boundary walls. */
  rim: Handle[];
  /** Each disc's tint, or `PEG_TINT`, by handle. */
  tints: Uint8Array;
  pegCount: number;
  /** As in `SceneData`, but referring to balls by handle. */
  strings: SceneData["strings"];
  counters: SceneData["counters"];
  /** Simulated time since the scene was opened. */
  seconds: number;
  /** Steps of the rules' clock. Opening a scene doesn't reset it. */
  ticks: number;
  random: Random;
}

/** A pointer that is down, with a tool that acts until it is released. */
export interface ToolPointer {
  id: number;
  x: number;
  y: number;
  tool: "throw" | "pour" | "attract" | "repel";
  /** The tool's radius. The view sets it, so that it is the same on the screen at any zoom. */
  reach: number;
  /** The ball that the throw tool holds, and its velocity when grabbed, which a cancelled throw restores. */
  held?: { ball: Handle; vx: number; vy: number };
}

/** A state to rewind to. It never changes, so copies of a sandbox share it. */
interface Checkpoint {
  readonly snapshot: Snapshot;
  readonly sceneState: SceneState;
}

export interface Sandbox extends SceneState {
  world: World;
  /** The pointers that are down. */
  hands: ToolPointer[];
  /** Checkpoints for rewinding, oldest first. */
  past: Checkpoint[];
}

export type SandboxEvent =
  | { type: "added"; ball: Handle }
  | { type: "erased" | "opened" | "rewound" }
  /** The hardest collision of a step. */
  | { type: "hit"; x: number; y: number; speed: number; radius: number };

/** The tint of a disc that is fixed in place. */
export const PEG_TINT = 8;

export function ballCount({ world, pegCount }: Sandbox): number {
  return world.discs.count - pegCount;
}

/** Every disc that is not a peg, in the order that they were added. */
export function ballsOf({ world, tints }: Sandbox): Handle[] {
  const { handle, count } = world.discs;
  return [...handle.slice(0, count).sort()].filter((disc) => tints[disc] !== PEG_TINT);
}

export function copySceneState(from: SceneState): SceneState {
  const { name, base, box, growth, settings, rim, pegCount, seconds, ticks } = from;
  return {
    name,
    base,
    box,
    growth,
    settings,
    rim,
    tints: from.tints.slice(),
    pegCount,
    strings: from.strings,
    counters: from.counters.map((counter) => ({ ...counter })),
    seconds,
    ticks,
    random: { ...from.random },
  };
}
