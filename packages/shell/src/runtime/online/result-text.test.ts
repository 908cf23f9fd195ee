import { expect, test } from "vitest";
import { describeOutcome, type Outcome } from "./result-text.ts";

test.each<[Partial<Outcome>, string]>([
  [{ seat: 1, winner: 1, scores: [3, 7] }, "You win | 7:3"],
  [{ seat: 0, winner: 1, scores: [3, 7] }, "You lose | 3:7"],
  [{ winner: 1, scores: [3, 7] }, "Bob won | 3:7"],
  [{ seat: 0 }, "Classic | Draw"],
  [
    { seat: 0, winner: 1, scores: [5, 2], reason: "absent" },
    "Stopped at 5:2 | You lose | You didn't come back",
  ],
  [{ seat: 1, winner: 1, reason: "turn-timeout" }, "Classic | You win | Ann ran out of time"],
  [{ seat: 0, winner: 1, ranks: [2, 1] }, "Classic | 2nd of 2"],
  [{ seat: 0, ranks: [1, 1] }, "Classic | Draw"],
])("a result is told from one's own side, with its true reason: %j", (outcome, text) => {
  const { caption, headline, reason } = describeOutcome(
    { names: ["Ann", "Bob"], reason: "finished", ...outcome },
    "Classic",
  );
  expect([caption, headline, reason].filter(Boolean).join(" | ")).toBe(text);
});
