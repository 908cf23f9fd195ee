import type { Route } from "@carom/shell";
import type { ReactNode } from "react";
import { Dailies } from "./Dailies.tsx";
import { Replays } from "./Replays.tsx";
import { Scores } from "./Scores.tsx";
import { Settings } from "./Settings.tsx";

/** Scores, Dailies, Replays or Settings. They are loaded together, when one is first opened. */
export function Subpage({ route }: { route: Route }): ReactNode {
  if (route.name === "scores") return <Scores game={route.game} board={route.board} />;
  if (route.name === "dailies") return <Dailies day={route.day} />;
  return route.name === "settings" ? <Settings /> : <Replays />;
}
