import { defineGame, formatCount, type GameScreen } from "@carom/shell";
import { rules } from "./rules/index.ts";
import { Score } from "./ui/Score.tsx";
import { view } from "./view/index.ts";

const BlockPuzzle: GameScreen = defineGame({
  rules,
  defaultSetup: { mode: "classic" },
  view,
  hud: ({ score }) => ({ score }),
  Hud: Score,
  howTo: () =>
    "Drag pieces onto the board. Fill a row, a column or a 3 × 3 box to clear it, and several at once for a combo. It ends when no piece fits.",
  summary: ({ score, placed, cleared, bestCombo }) => ({
    caption: "Classic",
    headline: formatCount(score),
    figures: [
      { value: formatCount(placed), label: "pieces" },
      { value: formatCount(cleared), label: "clears" },
      { value: bestCombo > 1 ? `×${bestCombo}` : "–", label: "best combo" },
    ],
  }),
});

export default BlockPuzzle;
