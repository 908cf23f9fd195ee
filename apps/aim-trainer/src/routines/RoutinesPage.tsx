import { hrefOf, PageFrame, useRuns } from "@carom/shell";
import { ButtonLink, Hint } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { manifest } from "../manifest.ts";
import { routeOf } from "../pages.ts";
import { weakestSkillOf } from "../progress/progress.ts";
import cardStyles from "../ui/cards.module.css";
import { isTouchScreen } from "../ui/touch-screen.ts";
import { listedRoutines } from "./built-in-routines.ts";
import { RoutineCard } from "./RoutineCard.tsx";
import type { Routine } from "./routine.ts";
import { listRoutines } from "./routine-store.ts";
import { Suggestion } from "./Suggestion.tsx";

function RoutineList({ routines }: { routines: [string, Routine][] }): ReactNode {
  return (
    <ul className={cardStyles.cards}>
      {routines.map(([id, routine]) => (
        <li key={id}>
          <RoutineCard {...{ id, routine }} />
        </li>
      ))}
    </ul>
  );
}

/** The built-in routines, the one for the weakest skill, and the player's own. */
export function RoutinesPage(): ReactNode {
  const [runs, own] = [useRuns(manifest), listRoutines()];
  return (
    <PageFrame
      title={m.routines_title()}
      back={{ route: routeOf(), label: m.title() }}
      action={
        <ButtonLink plain href={hrefOf(routeOf("progress"))}>
          {m.progress_title()}
        </ButtonLink>
      }
    >
      <Hint>{m.routines_hint()}</Hint>
      <RoutineList routines={[...listedRoutines()]} />
      {runs && weakestSkillOf(runs) && !isTouchScreen() && <Suggestion runs={runs} />}
      <h2>{m.routines_own()}</h2>
      {own.length > 0 && <RoutineList routines={own} />}
      <div>
        <ButtonLink href={hrefOf(routeOf("edit-routine"))}>{m.routine_new()}</ButtonLink>
      </div>
    </PageFrame>
  );
}
