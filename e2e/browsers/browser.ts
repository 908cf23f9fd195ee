import type { Point } from "../player.ts";

/** What a test needs from a browser that Playwright can't drive. */
export interface Browser {
  open(url: string): Promise<void>;
  /** The value of an expression in the page, or what it resolves to. */
  evaluate(expression: string): Promise<unknown>;
  moveMouse(to: Point): Promise<void>;
  pressMouse(): Promise<void>;
  releaseMouse(): Promise<void>;
  typeKey(character: string): Promise<void>;
  /** Ends every process that it started. */
  close(): Promise<void>;
}

export const WINDOW = { width: 1200, height: 800 };
