import type { Random } from "@carom/engine";
import type { Rect } from "@carom/physics";
import type { Contents, Layout } from "./layout.ts";
import type { Stock } from "./scatter.ts";
import type { Settings } from "./settings.ts";

export type Box = Layout["box"];

/** A built-in scene. */
export interface Scene {
  title: string;
  /** A sentence on what to watch. */
  watch: string;
  box: Box;
  /** Whether it has no up or down, and may be stood on end for a tall screen. */
  turns?: boolean;
  settings?: Partial<Settings>;
  /** What new balls are like. */
  stock: Stock;
  /** The rate at which the cloth or the air slows every ball, per second. */
  drag?: number;
  /** Where a raised count puts new balls, if not anywhere, and the area of balls that this has room for. */
  source?: Rect & { room: number };
  arrange(random: Random): Partial<Contents>;
}
