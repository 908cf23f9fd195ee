import { defineGame, describeKeys, type GameScreen } from "@carom/shell";
import { formatCount } from "@carom/ui";
import { modeLabels } from "./mode-labels.ts";
import { rules, type Setup } from "./rules/index.ts";
import { Footer } from "./ui/Footer.tsx";
import { ModeForm } from "./ui/ModeForm.tsx";
import { ResultDetails } from "./ui/ResultDetails.tsx";
import { Score } from "./ui/Score.tsx";
import { defaultKeys } from "./view/bindings.ts";
import { createView } from "./view/index.ts";
import { PuzzleController } from "./view/puzzle-controller.ts";
import { thumbnailOf } from "./view/thumbnail.ts";

const GOAL_TEXT = "Fill a row, a column or a 3 × 3 box to clear it. It ends when no piece fits.";

/** There is one saved game for each mode, each day's daily, and each size of relaxed board. */
function saveSlotOf(setup: Setup): string {
  if (setup.mode === "daily") return `daily-${setup.day}`;
  return setup.mode === "relaxed" ? `relaxed-${setup.size}` : setup.mode;
}

const keysText = (defaultText: string, ...actions: string[]): string =>
  describeKeys(rules.id, defaultKeys(), actions, defaultText);

const BlockPuzzle: GameScreen = defineGame({
  rules,
  defaultSetup: { mode: "classic" },
  view(stage) {
    const controller = new PuzzleController(stage);
    return { ...createView(controller), footer: <Footer controller={controller} /> };
  },
  endingMs: 1800,
  saveSlot: saveSlotOf,
  picture: thumbnailOf,
  hud: ({ score, rankedOn }) => ({ score, ranked: rankedOn !== undefined }),
  Hud: Score,
  howTo: (_, device) =>
    device === "touch"
      ? `Drag a piece onto the board, or tap it and then a cell. ${GOAL_TEXT}`
      : `Drag a piece onto the board, or pick it with ${keysText("1 to 4", "piece1", "piece2", "piece3", "piece4")} and use ${keysText("the arrows", "up", "left", "down", "right")} and ${keysText("Enter", "place")}. ${GOAL_TEXT}`,
  SetupForm: ModeForm,
  stats: ({ placed, cleared, bestCombo }) => ({ pieces: placed, clears: cleared, "best combo": bestCombo }),
  summary: (puzzle, setup, takeBack, practice) => ({
    caption: `${modeLabels()[setup.mode].label}: no piece fits`,
    headline: formatCount(puzzle.score),
    figures: [
      { value: formatCount(puzzle.placed), label: "pieces placed" },
      {
        value: formatCount(puzzle.cleared),
        label: puzzle.cleared === 1 ? "region cleared" : "regions cleared",
      },
      { value: puzzle.bestCombo > 0 ? `×${puzzle.bestCombo}` : "–", label: "best combo" },
    ],
    details: <ResultDetails {...{ puzzle, setup, takeBack, practice }} />,
  }),
});

export default BlockPuzzle;
