import { defineGame, formatCount, type GameScreen, keyWords } from "@carom/shell";
import { MODES } from "./modes.ts";
import { rules, type Setup } from "./rules/index.ts";
import { Footer } from "./ui/Footer.tsx";
import { ModeForm } from "./ui/ModeForm.tsx";
import { Review } from "./ui/Review.tsx";
import { Score } from "./ui/Score.tsx";
import { KEYS } from "./view/bindings.ts";
import { Hand } from "./view/hand.ts";
import { view } from "./view/index.ts";
import { pictureOf } from "./view/picture.ts";

const GOAL = "Fill a row, a column or a 3 × 3 box to clear it. It ends when no piece fits.";

/** Each mode has a saved game of its own, as has each day's daily and each size of a relaxed board. */
function slotOf(setup: Setup): string {
  if (setup.mode === "daily") return `daily-${setup.day}`;
  return setup.mode === "relaxed" ? `relaxed-${setup.size}` : setup.mode;
}

const keys = (words: string, ...actions: string[]): string => keyWords(rules.id, KEYS, actions, words);

const BlockPuzzle: GameScreen = defineGame({
  rules,
  defaultSetup: { mode: "classic" },
  view(stage) {
    const hand = new Hand(stage);
    return { ...view(hand), footer: <Footer hand={hand} /> };
  },
  endingMs: 1800,
  saveSlot: slotOf,
  picture: pictureOf,
  hud: ({ score, rankedOn }) => ({ score, ranked: rankedOn !== undefined }),
  Hud: Score,
  howTo: (_, device) =>
    device === "touch"
      ? `Drag a piece onto the board, or tap it and then a cell. ${GOAL}`
      : `Drag a piece onto the board, or pick it with ${keys("1 to 4", "piece1", "piece2", "piece3", "piece4")} and use ${keys("the arrows", "up", "left", "down", "right")} and ${keys("Enter", "place")}. ${GOAL}`,
  SetupForm: ModeForm,
  stats: ({ placed, cleared, bestCombo }) => ({ pieces: placed, clears: cleared, "best combo": bestCombo }),
  summary: (puzzle, setup, takeBack, practice) => ({
    caption: `${MODES[setup.mode].label}: no piece fits`,
    headline: formatCount(puzzle.score),
    figures: [
      { value: formatCount(puzzle.placed), label: "pieces placed" },
      {
        value: formatCount(puzzle.cleared),
        label: puzzle.cleared === 1 ? "region cleared" : "regions cleared",
      },
      { value: puzzle.bestCombo > 0 ? `×${puzzle.bestCombo}` : "–", label: "best combo" },
    ],
    details: <Review {...{ puzzle, setup, takeBack, practice }} />,
  }),
});

export default BlockPuzzle;
