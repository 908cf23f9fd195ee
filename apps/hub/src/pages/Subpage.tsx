import type { Route } from "@carom/shell";
import type { ReactNode } from "react";
import { Replays } from "./Replays.tsx";
import { Scores } from "./Scores.tsx";
import { Settings } from "./Settings.tsx";

/** Scores, Replays or Settings. The three are loaded together, when one is first opened. */
export function Subpage({ route }: { route: Route }): ReactNode {
  if (route.name === "scores") return <Scores game={route.game} board={route.board} />;
  return route.name === "settings" ? <Settings /> : <Replays />;
}
