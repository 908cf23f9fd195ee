import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { Replays } from "./Replays.tsx";
import { Scores } from "./Scores.tsx";
import { Settings } from "./Settings.tsx";

/** The pages beside the games, which are one download. */
export function Pages(): ReactNode {
  return (
    <Switch>
      <Route path="/scores/:game?/:board?">{({ game, board }) => <Scores game={game} board={board} />}</Route>
      <Route path="/settings/*?" component={Settings} />
      <Route component={Replays} />
    </Switch>
  );
}
