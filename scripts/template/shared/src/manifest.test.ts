import { Session } from "@carom/engine";
import { expect, test } from "vitest";
import { manifest } from "./manifest.ts";
import { rules } from "./rules/index.ts";
import { DEFAULT_SETUP } from "./rules/setup.ts";

test("the manifest declares the board that a run is ranked on", () => {
  const { board } = new Session(rules, DEFAULT_SETUP, 1).status;
  expect(manifest.boards?.("2026-12-25").map(({ id }) => id)).toContain(board);
});
