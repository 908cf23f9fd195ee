import { ButtonLink, GamePage, Message } from "@carom/shell";
import type { ReactNode } from "react";
import { Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { GAMES } from "./games.ts";
import { Hub } from "./Hub.tsx";

const HOME = "#/";

/** The routes. They live in the hash, so that any static host serves them under any path. */
export function Arcade(): ReactNode {
  return (
    <Router hook={useHashLocation}>
      <Switch>
        <Route path="/" component={Hub} />
        {GAMES.map((manifest) => (
          <Route key={manifest.id} path={`/${manifest.id}/*?`}>
            <GamePage key={manifest.id} manifest={manifest} home={HOME} />
          </Route>
        ))}
        <Route>
          <Message title="Off the table" text="There is no game at this address.">
            <ButtonLink href={HOME}>Back to the hub</ButtonLink>
          </Message>
        </Route>
      </Switch>
    </Router>
  );
}
