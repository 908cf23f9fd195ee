import { defineGame, formatTally, type GameScreen } from "@carom/shell";
import { Counter, formatCount } from "@carom/ui";
import { rules } from "./rules/index.ts";
import { view } from "./view/index.ts";

const Game: GameScreen = defineGame({
  rules,
  defaultSetup: { mode: "classic" },
  view,
  hud: ({ score, shots }) => ({ score, shots }),
  Hud: ({ hud }) => (
    <>
      <Counter value={hud.score} /> <small>{formatTally(hud.shots, "shot")} left</small>
    </>
  ),
  howTo: () => "Pull back and let go to sling the ball. Each star in one shot is worth more than the last.",
  summary: ({ score }) => ({ caption: "Out of shots", headline: formatCount(score), figures: [] }),
});

export default Game;
