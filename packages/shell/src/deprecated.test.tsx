// @vitest-environment happy-dom
/* oxlint-disable typescript/no-deprecated */
import "fake-indexeddb/auto";
import { writeBackup } from "@carom/storage";
import { renderHook } from "@testing-library/react";
import { expect, test } from "vitest";
import { CONSENT, formatTally, mergeBackup, replayAddress, useAnswer, usePath } from "./index.ts";
import { theme } from "./settings/appearance.ts";

test("the released text and address functions give what they gave", () => {
  expect([formatTally(1, "ball"), formatTally(2000, "ball")]).toEqual(["1 ball", "2,000 balls"]);
  expect(replayAddress("darts", "entry", "7")).toBe("#/darts/replay/entry/7");
  expect(CONSENT).toMatch(/^Your name/);
  history.replaceState(null, "", "#/darts/room/AB23CD");
  expect(renderHook(usePath).result.current).toEqual(["room", "AB23CD"]);
});

test("useAnswer gives an error as its message", async () => {
  const load = () => Promise.reject(new Error("No luck"));
  const { result } = renderHook(() => useAnswer(load));
  await expect.poll(() => result.current.fault).toBe("No luck");
});

test("mergeBackup counts a preference that differs as a clash", async () => {
  theme.set("dark");
  const backup = await writeBackup([]);
  theme.set("light");
  expect(await mergeBackup(backup, [])).toEqual({ added: 0, clashes: 1 });
});
