import { defineGame, describeKeys, type GameScreen, keyName } from "@carom/shell";
import { formatCount, lazyComponent } from "@carom/ui";
import type { ComponentType } from "react";
import { m } from "#messages";
import { modeLabels } from "./mode-labels.ts";
import { online, rules, type Setup } from "./rules/index.ts";
import { DEFAULT_SETUP } from "./rules/setup.ts";
import { Footer } from "./ui/Footer.tsx";
import { ModeForm } from "./ui/ModeForm.tsx";
import type { ResultDetailsProps } from "./ui/ResultDetails.tsx";
import { Score } from "./ui/Score.tsx";
import { defaultKeys } from "./view/bindings.ts";
import { createView } from "./view/index.ts";
import { PuzzleController } from "./view/puzzle-controller.ts";
import { thumbnailOf } from "./view/thumbnail.ts";

const loadResultDetails = async (): Promise<ComponentType<ResultDetailsProps>> =>
  (await import("./ui/ResultDetails.tsx")).ResultDetails;
const ResultDetails = lazyComponent(loadResultDetails);

/** There is one saved game for each mode, each day's daily, and each size of relaxed board. */
function saveSlotOf(setup: Setup): string {
  if (setup.mode === "daily") return `daily-${setup.day}`;
  return setup.mode === "relaxed" ? `relaxed-${setup.size}` : setup.mode;
}

const keysText = (defaultText: string, ...actions: string[]): string =>
  describeKeys(rules.id, defaultKeys(), actions, defaultText);

const BlockPuzzle: GameScreen = defineGame({
  rules,
  online,
  defaultSetup: DEFAULT_SETUP,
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
      ? m.how_to_touch()
      : m.how_to_mouse({
          pick: keysText(m.how_to_pick_keys(), "piece1", "piece2", "piece3", "piece4"),
          move: keysText(m.how_to_move_keys(), "up", "left", "down", "right"),
          place: keysText(keyName("Enter"), "place"),
        }),
  SetupForm: ModeForm,
  stats: ({ placed, cleared, bestCombo }) => ({ pieces: placed, clears: cleared, "best combo": bestCombo }),
  preloadSummary: loadResultDetails,
  summary: (puzzle, setup, takeBack, practice) => ({
    caption: m.result_caption({ mode: modeLabels()[setup.mode].label }),
    headline: formatCount(puzzle.score),
    figures: [
      { value: formatCount(puzzle.placed), label: m.result_pieces({ count: puzzle.placed }) },
      { value: formatCount(puzzle.cleared), label: m.result_clears({ count: puzzle.cleared }) },
      { value: puzzle.bestCombo > 0 ? `×${puzzle.bestCombo}` : "–", label: m.result_best_combo() },
    ],
    details: <ResultDetails {...{ puzzle, setup, takeBack, practice }} />,
  }),
});

export default BlockPuzzle;
