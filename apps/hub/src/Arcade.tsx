import { GamePage, reloadOnce, useAddress } from "@carom/shell";
import { ButtonLink, ErrorPage, lazyComponent } from "@carom/ui";
import type { ReactNode } from "react";
import { Route, Router, Switch } from "wouter";
import { GAMES } from "./games.ts";
import { Hub } from "./Hub.tsx";
import { Page } from "./Page.tsx";

const HOME = "#/";
const GAME_IDS = GAMES.map(({ id }) => id).join("|");
const PAGES = new RegExp(`^/(scores(/(${GAME_IDS})(/[^/]+)?)?|replays|settings(/[^/]+)?)/?$`);

const Pages = lazyComponent(() =>
  import("./pages/index.tsx").then(
    (pages) => pages.Pages,
    (error: unknown) => {
      reloadOnce();
      throw error;
    },
  ),
);

const useLocation = (): [string, (to: string) => void] => [useAddress(), (to) => location.assign(`#${to}`)];

/** The routes. They live in the hash, so that any static host serves them under any path. */
export function Arcade(): ReactNode {
  return (
    <Router hook={useLocation}>
      <Switch>
        <Route path="/" component={Hub} />
        <Route path={PAGES}>
          <Page>
            <Pages />
          </Page>
        </Route>
        {GAMES.map((manifest) => (
          <Route key={manifest.id} path={`/${manifest.id}/*?`}>
            <GamePage key={manifest.id} manifest={manifest} home={HOME} />
          </Route>
        ))}
        <Route>
          <ErrorPage title="Off the table" text="There is nothing at this address.">
            <ButtonLink href={HOME}>Back to the hub</ButtonLink>
          </ErrorPage>
        </Route>
      </Switch>
    </Router>
  );
}
