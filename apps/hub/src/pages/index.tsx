import type { Route } from "@carom/shell";
import type { ReactNode } from "react";
import { Replays } from "./Replays.tsx";
import { Scores } from "./Scores.tsx";
import { Settings } from "./Settings.tsx";

/** The pages beside the games, which are one download. */
export function Pages({ route }: { route: Route }): ReactNode {
  if (route.name === "scores") return <Scores game={route.game} board={route.board} />;
  return route.name === "settings" ? <Settings /> : <Replays />;
}
