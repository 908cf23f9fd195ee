import { defineGame, type GameScreen } from "@carom/shell";
import { rules } from "./rules/index.ts";
import { measure } from "./rules/measures.ts";
import { type Readings, Title, Tools } from "./ui/panel.tsx";
import { view } from "./view/index.ts";

const BallSandbox: GameScreen = defineGame({
  rules,
  defaultSetup: { mode: "classic" },
  view,
  hud({ world }): Readings {
    const { energy, topSpeed } = measure(world);
    return {
      balls: world.discs.count,
      energy: Math.round(energy / 1e5) / 10,
      topSpeed: 10 * Math.round(topSpeed / 10),
    };
  },
  Hud: Title,
  howTo: (_, device) =>
    device === "touch"
      ? "Throw a ball, or tap to add one."
      : "Grab a ball and throw it. Click an empty spot to add one.",
  Tools,
});

export default BallSandbox;
