// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { today } from "../today.ts";
import { firstAttemptId, recordFirstAttempts } from "./daily-attempts.ts";

test("a backup full of old attempts doesn't push out today's", () => {
  recordFirstAttempts({ [`darts:daily-${today()}`]: "mine" });
  recordFirstAttempts(
    Object.fromEntries(Array.from({ length: 61 }, (_, k) => [`darts:old-${k}`, `run-${k}`])),
  );
  expect([`daily-${today()}`, "old-0", "old-1"].map((board) => firstAttemptId("darts", board))).toEqual([
    "mine",
    undefined,
    "run-1",
  ]);
});
