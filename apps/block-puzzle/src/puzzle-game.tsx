// Ties the rules, the view and the React together, for the menu and for the levels.

import { modeOf } from "@carom/engine";
import { type Device, describeKeys, type Game, keyName, type Summary } from "@carom/shell";
import { ButtonLink, formatCount, lazyComponent } from "@carom/ui";
import type { ComponentType, ReactNode } from "react";
import { m } from "#messages";
import { LEVELS_HREF } from "./levels/level-routes.ts";
import { levelSummaryOf } from "./levels/level-summary.tsx";
import { describeLevel } from "./levels/level-text.ts";
import { modeLabels } from "./mode-labels.ts";
import { type Command, online, type Puzzle, type PuzzleEvent, rules, type Setup } from "./rules/index.ts";
import { LEVELS } from "./rules/levels.ts";
import { Footer } from "./ui/Footer.tsx";
import { Hud, type HudState, hudStateOf } from "./ui/Hud.tsx";
import { ModeForm } from "./ui/ModeForm.tsx";
import type { ResultDetailsProps } from "./ui/ResultDetails.tsx";
import { Settings } from "./ui/Settings.tsx";
import { defaultKeys } from "./view/bindings.ts";
import { createView } from "./view/index.ts";
import { PuzzleController } from "./view/puzzle-controller.ts";
import { thumbnailOf } from "./view/thumbnail.ts";

const loadResultDetails = async (): Promise<ComponentType<ResultDetailsProps>> =>
  (await import("./ui/ResultDetails.tsx")).ResultDetails;
const ResultDetails = lazyComponent(loadResultDetails);

/** There is one saved game for each mode, each day's daily, each level, and each size of relaxed board. */
function saveSlotOf(setup: Setup): string {
  if (setup.mode === "daily") return `daily-${setup.day}`;
  if (setup.mode === "level") return `level-${setup.level}`;
  return setup.mode === "relaxed" ? `relaxed-${setup.size}` : setup.mode;
}

const keysText = (defaultText: string, ...actions: string[]): string =>
  describeKeys(rules.id, defaultKeys(), actions, defaultText);

const describeControls = (device: Device): string =>
  device === "touch"
    ? m.how_to_touch()
    : m.how_to_mouse({
        pick: keysText(m.how_to_pick_keys(), "piece1", "piece2", "piece3", "piece4"),
        move: keysText(m.how_to_move_keys(), "up", "left", "down", "right"),
        place: keysText(keyName("Enter"), "place"),
      });

function summaryOf(props: ResultDetailsProps): Summary {
  const { puzzle, setup } = props;
  return {
    caption: m.result_caption({ mode: modeLabels()[setup.mode].label }),
    headline: formatCount(puzzle.score),
    figures: [
      { value: formatCount(puzzle.placed), label: m.result_pieces({ count: puzzle.placed }) },
      { value: formatCount(puzzle.cleared), label: m.result_clears({ count: puzzle.cleared }) },
      { value: puzzle.bestCombo > 0 ? `×${puzzle.bestCombo}` : "–", label: m.result_best_combo() },
    ],
    details: <ResultDetails {...props} />,
    replayLabel: puzzle.placed > 0 ? m.review_open() : undefined,
  };
}

const LevelsLink = (): ReactNode => (
  <ButtonLink plain href={LEVELS_HREF}>
    {m.levels_title()}
  </ButtonLink>
);

export const game: Game<Setup, Puzzle, Command, PuzzleEvent, HudState> = {
  rules,
  online,
  // On a phone, the cells of 12 × 12 are small for a first game.
  defaultSetup: { mode: globalThis.matchMedia?.("(pointer: coarse)").matches ? "compact" : "classic" },
  view(stage) {
    const controller = new PuzzleController(stage);
    return { ...createView(controller), footer: <Footer controller={controller} /> };
  },
  endingMs: 1800,
  saveSlot: saveSlotOf,
  picture: thumbnailOf,
  hud: hudStateOf,
  Hud,
  howTo: (setup, device) =>
    setup.mode === "level"
      ? `${m.level_name({ number: setup.level })}. ${describeLevel(LEVELS[setup.level - 1])}`
      : describeControls(device),
  Settings,
  menuLinks: <LevelsLink />,
  SetupForm: ModeForm,
  stats: ({ placed, cleared, bestCombo }) => ({ pieces: placed, clears: cleared, "best combo": bestCombo }),
  preloadSummary: loadResultDetails,
  summary: (puzzle, setup, takeBack, practice) =>
    setup.mode === "level"
      ? levelSummaryOf(puzzle, setup.level, practice)
      : summaryOf({ puzzle, setup, takeBack, practice }),
  // The solver knows nothing of a level's goal.
  replayMarks: async (recording, replay) =>
    modeOf(recording.setup) === "level"
      ? undefined
      : (await import("./review/review.tsx")).reviewGame(recording, replay),
};
