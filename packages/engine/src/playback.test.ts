import { expect, test, vi } from "vitest";
import { Playback, Session } from "./index.ts";
import { tally } from "./tally.fixture.ts";

test("a seek through a run ten times as long keeps no more copies of its state", () => {
  const copiesFor = (moves: number) => {
    const rules = { ...tally, clock: undefined, clone: vi.fn(tally.clone) };
    const session = new Session(rules, { mode: "plain" }, 1);
    for (let k = 1; k <= moves; k++) {
      session.advanceTo(1000 * k);
      session.send({ add: 1 });
    }
    new Playback(rules, session.recording()).seek(Infinity);
    return rules.clone.mock.calls.length;
  };
  expect(copiesFor(20_000)).toBeLessThanOrEqual(copiesFor(2000) + 1);
});
