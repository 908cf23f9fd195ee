import { expect, onTestFinished, test, vi } from "vitest";
import { play } from "../rules/player.fixture.ts";
import { orientationOf, recordOrientation } from "./orientation.ts";

test.each([
  ["touch", true, [true, false]],
  ["touch", false, [false, false]],
  ["mouse", true, [false, false]],
])(
  "by %s, with the screen sideways: %s, a shot with no recorded orientation gets the current one",
  (device, matches, turned) => {
    vi.stubGlobal("matchMedia", () => ({ matches }));
    onTestFinished(() => void vi.unstubAllGlobals());
    const { state } = play({ mode: "custom", device, length: 5 });
    // A later event, after the phone was turned, changes nothing for the shot.
    recordOrientation(state, false);
    recordOrientation(state, true);
    expect(state.shots.slice(-2).map(orientationOf(state))).toEqual(turned);
  },
);
