import { describeConformance } from "./conformance.ts";
import golden from "./golden.json";
import { integerBelow } from "./index.ts";
import { tally } from "./tally.fixture.ts";

describeConformance(tally, {
  setup: { mode: "plain" },
  player: (_, random) => ({ add: integerBelow(random, 4) }),
  everyMs: 90,
  limitMs: 5000,
  illegal: () => ({ seat: 0, command: { add: -1 } }),
  golden,
});
