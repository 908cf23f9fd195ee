import type { Run } from "@carom/scoring";
import type { ReactNode } from "react";
import { m } from "#messages";
import { modes } from "../modes.ts";
import { weakestSkillOf } from "../progress/progress.ts";
import { builtInRoutine, focusIdOf } from "./built-in-routines.ts";
import { RoutineCard } from "./RoutineCard.tsx";

/** The routine for the weakest skill. Until that is known, it is the shortest one that plays all six. */
export function Suggestion({ runs }: { runs: readonly Run[] }): ReactNode {
  const weakest = weakestSkillOf(runs);
  const id = weakest ? focusIdOf(weakest) : "all-round";
  const routine = builtInRoutine(id);
  const reason = weakest ? m.suggest_weakest({ skill: modes[weakest].label }) : m.suggest_all_skills();
  return routine && <RoutineCard {...{ id, routine, reason }} />;
}
