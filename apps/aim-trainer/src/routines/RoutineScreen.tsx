import { currentRoute, type GameScreenProps, hrefOf, type Playlist, PlaylistScreen } from "@carom/shell";
import { errorMessageOf } from "@carom/storage";
import { ButtonLink, ErrorPage } from "@carom/ui";
import { type ReactNode, useState } from "react";
import { m } from "#messages";
import { game } from "../drill-game.tsx";
import { dataOf, pageOf, routeOf } from "../pages.ts";
import type { Setup } from "../rules/index.ts";
import { nameOf } from "../ui/text/drills.ts";
import { builtInRoutine } from "./built-in-routines.ts";
import { describeRoutine } from "./RoutineCard.tsx";
import { RoutineOverview } from "./RoutineOverview.tsx";
import { RoutineSummary } from "./RoutineSummary.tsx";
import { drillsOf, type Routine } from "./routine.ts";
import { unpackRoutine } from "./routine-link.ts";
import { readRoutine } from "./routine-store.ts";

const LIST_HREF = hrefOf(routeOf("routines"));

const playlistOf = (routine: Routine, id?: string): Playlist<Setup> => ({
  title: routine.name,
  description: describeRoutine(routine),
  setups: drillsOf(routine),
  nameOf,
  Overview: ({ done }) => <RoutineOverview {...{ routine, id, done }} />,
  Summary: ({ runIds }) => <RoutineSummary {...{ routine, runIds }} />,
  back: { href: LIST_HREF, label: m.routines_title() },
});

/** The playlist that the address names, or why there is none. */
function openAddress(): Playlist<Setup> | string {
  const route = currentRoute();
  const data = dataOf(route);
  if (pageOf(route) === "routine") {
    const id = data.toLowerCase();
    const routine = builtInRoutine(id) ?? readRoutine(id);
    return routine ? playlistOf(routine, id) : m.routine_not_found();
  }
  try {
    return playlistOf(unpackRoutine(data));
  } catch (error) {
    return `${errorMessageOf(error)}.`;
  }
}

/** Plays a routine: a built-in one, the player's own, or one from a link. */
export function RoutineScreen({ manifest }: GameScreenProps): ReactNode {
  const [playlist] = useState(openAddress);
  if (typeof playlist !== "string") return <PlaylistScreen {...{ game, manifest, playlist }} />;
  return (
    <ErrorPage title={m.routine_cannot_open()} text={playlist}>
      <ButtonLink href={LIST_HREF}>{m.routines_title()}</ButtonLink>
    </ErrorPage>
  );
}
