import { Session } from "@carom/engine";
import { expect, test } from "vitest";
import { manifest } from "./manifest.ts";
import { rules } from "./rules/index.ts";

test("the manifest declares the board of every ranked setup, and no other", () => {
  const day = "2026-12-25";
  const setups = [{ mode: "classic" }, { mode: "compact" }, { mode: "daily", day }];
  const boards = setups.map((setup) => ({
    ...setup,
    id: rules.status(new Session(rules, setup, 1).state).board,
  }));
  expect(boards.map(({ id }) => id)).toEqual(["classic", "compact", "daily-2026-12-25"]);
  expect(manifest.boards?.(day).map((board) => ({ ...board, medals: undefined }))).toEqual(boards);
});
