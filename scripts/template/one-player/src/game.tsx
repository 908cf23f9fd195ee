import { defineGame, type GameScreen } from "@carom/shell";
import { Counter, formatCount } from "@carom/ui";
import { m } from "#messages";
import { rules } from "./rules/index.ts";
import { DEFAULT_SETUP } from "./rules/setup.ts";
import { createView } from "./view/index.ts";

const Game: GameScreen = defineGame({
  rules,
  defaultSetup: DEFAULT_SETUP,
  view: createView,
  hud: ({ score, shots }) => ({ score, shots }),
  Hud: ({ hud }) => (
    <>
      <Counter value={hud.score} /> <small>{m.hud_shots_left({ count: hud.shots })}</small>
    </>
  ),
  howTo: () => m.how_to(),
  summary: ({ score }) => ({ caption: m.result_caption(), headline: formatCount(score), figures: [] }),
});

export default Game;
