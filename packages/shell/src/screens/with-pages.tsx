import type { ReactNode } from "react";
import { useHistoryPosition, useRoute } from "../hooks.ts";
import type { GameScreen, Manifest } from "../manifest.ts";
import type { Route } from "../routes.ts";
import { GamePage } from "./GamePage.tsx";

/** Adds pages to a game. `loaderOf` gives what downloads an address's page, or nothing where `Main` is to be shown. */
export function withPages(
  Main: GameScreen,
  loaderOf: (route: Route) => Manifest["load"] | undefined,
): GameScreen {
  return function GameWithPages(props): ReactNode {
    const load = loaderOf(useRoute());
    const position = useHistoryPosition();
    return load ? <GamePage key={position} {...props} load={load} /> : <Main {...props} />;
  };
}
