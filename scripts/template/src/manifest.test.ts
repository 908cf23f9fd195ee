import { Session } from "@carom/engine";
import { expect, test } from "vitest";
import { manifest } from "./manifest.ts";
import { rules } from "./rules/index.ts";

test("the manifest declares the board that a run is ranked on", () => {
  const { board } = new Session(rules, { mode: "classic" }, 1).status;
  expect(manifest.boards?.("2026-12-25").map(({ id }) => id)).toContain(board);
});
