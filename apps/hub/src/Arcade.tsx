import { GamePage, hrefOf, reloadOnce, useRoute } from "@carom/shell";
import { ButtonLink, ErrorPage, lazyComponent } from "@carom/ui";
import type { ReactNode } from "react";
import { findGame } from "./games.ts";
import { Hub } from "./Hub.tsx";
import { Page } from "./Page.tsx";

const HOME = hrefOf({ name: "hub" });

const Pages = lazyComponent(() =>
  import("./pages/index.tsx").then(
    (pages) => pages.Pages,
    (error: unknown) => {
      reloadOnce();
      throw error;
    },
  ),
);

export function Arcade(): ReactNode {
  const route = useRoute();
  const gameId = "game" in route ? route.game : undefined;
  const manifest = findGame(gameId);
  if (gameId !== undefined && !manifest) {
    return (
      <ErrorPage title="Off the table" text="There is nothing at this address.">
        <ButtonLink href={HOME}>Back to the hub</ButtonLink>
      </ErrorPage>
    );
  }
  if (manifest && route.name !== "scores")
    return <GamePage key={manifest.id} manifest={manifest} home={HOME} />;
  return <Page>{route.name === "hub" ? <Hub /> : <Pages route={route} />}</Page>;
}
