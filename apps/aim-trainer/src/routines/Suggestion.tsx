import type { Run } from "@carom/scoring";
import type { ReactNode } from "react";
import { m } from "#messages";
import { modes } from "../modes.ts";
import { weakestSkillOf } from "../progress/progress.ts";
import { isTouchScreen } from "../ui/touch-screen.ts";
import { builtInRoutine, focusIdOf } from "./built-in-routines.ts";
import { RoutineCard } from "./RoutineCard.tsx";

function SuggestedCard({ id, reason }: { id: string; reason: string }): ReactNode {
  const routine = builtInRoutine(id);
  return routine && <RoutineCard {...{ id, routine, reason }} />;
}

/** The routine for the weakest skill. Until that is known, it is the shortest one that plays all six. */
export function Suggestion({ runs }: { runs: readonly Run[] }): ReactNode {
  if (isTouchScreen()) return <SuggestedCard id="warm-up" reason={m.suggest_touch()} />;
  const weakest = weakestSkillOf(runs);
  if (!weakest) return <SuggestedCard id="all-round" reason={m.suggest_all_skills()} />;
  return (
    <SuggestedCard id={focusIdOf(weakest)} reason={m.suggest_weakest({ skill: modes[weakest].label })} />
  );
}
