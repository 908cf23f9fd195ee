import { expect, test } from "vitest";
import { findBoard } from "./boards.ts";

const game = {
  boards: (day: string) => [
    { id: "level-1", mode: "computer" },
    { id: `daily-${day}-touch`, mode: "daily", day, variant: "touch" },
  ],
};

test("a board means what its game declares, on any day", () => {
  expect(findBoard(game, "level-1")?.mode).toBe("computer");
  expect(findBoard(game, "daily-2026-01-02-touch")).toMatchObject({ mode: "daily", day: "2026-01-02" });
});

test.each(["level-2", "daily-2026-01-02", undefined])("the undeclared board %s is not guessed at", (id) => {
  expect(findBoard(game, id)).toBeUndefined();
});
