import type { Random } from "@carom/engine";
import type { Handle, Snapshot, World } from "@carom/physics";
import type { Layout, SceneId } from "./layout.ts";
import type { Box } from "./scene.ts";
import type { Settings } from "./settings.ts";

/** What a scene has besides its bodies. */
export interface Fittings {
  name: string;
  base: SceneId;
  /** It grows to hold a larger crowd. Its top left corner is 0, 0. */
  box: Box;
  /** How many times wider that has made it. */
  growth: number;
  settings: Settings;
  /** The box's own four walls. */
  rim: Handle[];
  /** Each disc's tint, or `PEG`, by handle. */
  tints: Uint8Array;
  pegCount: number;
  /** As in a layout, but naming balls by handle. */
  strings: Layout["strings"];
  counters: Layout["counters"];
  /** Simulated time since the scene was opened. */
  seconds: number;
  /** Steps of the rules' clock, through all scenes. */
  ticks: number;
  random: Random;
}

/** A pointer that is down, with a tool that goes on working for as long as it is. */
export interface Hand {
  id: number;
  x: number;
  y: number;
  tool: "throw" | "pour" | "attract" | "repel";
  /** How far the tool works. The view sets it, so that it is the same on the screen at any zoom. */
  reach: number;
  /** What a throwing hand holds, and its velocity when it was caught, for undoing the grab. */
  held?: { ball: Handle; vx: number; vy: number };
}

/** Something to rewind to. It never changes, so copies of a sandbox share it. */
interface Moment {
  readonly snapshot: Snapshot;
  readonly fittings: Fittings;
}

export interface Sandbox extends Fittings {
  world: World;
  hands: Hand[];
  /** Oldest first. */
  past: Moment[];
}

export type SandboxEvent =
  | { type: "added"; ball: Handle }
  | { type: "erased" | "opened" | "rewound" }
  /** The hardest collision of a step. */
  | { type: "hit"; x: number; y: number; speed: number; radius: number };

/** The tint of a disc that is fixed in place. */
export const PEG = 8;

export function ballCount({ world, pegCount }: Sandbox): number {
  return world.discs.count - pegCount;
}

/** Every disc that is not a peg, in the order that they were added. */
export function ballsOf({ world, tints }: Sandbox): Handle[] {
  const { handle, count } = world.discs;
  return [...handle.slice(0, count).sort()].filter((disc) => tints[disc] !== PEG);
}

export function copyFittings(from: Fittings): Fittings {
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
