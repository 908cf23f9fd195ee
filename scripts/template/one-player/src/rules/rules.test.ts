import { randomIntBelow, Session } from "@carom/engine";
import { describeConformance } from "@carom/engine/conformance";
import { expect, test } from "vitest";
import golden from "./golden.json";
import { rules } from "./index.ts";

describeConformance(rules, {
  setup: { mode: "classic" },
  player: (_, random) => ({ vx: randomIntBelow(random, 1200), vy: -1500 }),
  everyMs: 500,
  limitMs: 60_000,
  illegal: () => ({ seat: 0, command: { vx: 9999, vy: 0 } }),
  illegalCases: {
    "a shot while the ball rolls": { command: ({ catches }) => (catches ? { vx: 0, vy: -500 } : undefined) },
  },
  golden,
});

test("each star of one shot is worth more than the last", () => {
  const session = new Session(rules, { mode: "classic" }, 1);
  const { world, stars } = session.state;
  stars.forEach((star, k) => world.setDisc(star, { x: k < 3 ? 300 : 50, y: 500 - 50 * k }));
  session.send({ vx: 0, vy: -500 });
  session.advanceTo(5000);
  expect(session.state).toMatchObject({ score: 10 + 20 + 30, shots: 5, catches: null });
});
