import "@fontsource-variable/bricolage-grotesque/index.css";
import "./tokens.css";
import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { followAddress } from "./address.ts";
import { identity } from "./boards/identity.ts";
import { followLooks } from "./looks.ts";
import type { Manifest } from "./manifest.ts";
import { takeOverRuns } from "./run/handover.ts";
import { endStaleSaves } from "./run/save-list.ts";
import { GamePage } from "./screens/GamePage.tsx";
import { surviveTranslation } from "./translation.ts";

/** Renders a whole page in the arcade's styles. */
export function mountPage(page: ReactNode): void {
  followAddress();
  followLooks();
  surviveTranslation(document.body);
  // Storage that can't be read is tidied on a later visit.
  takeOverRuns()
    .then(endStaleSaves)
    .catch(() => {});
  // Whoever has not agreed to send anything is spared the download.
  const tellServer = (): void => {
    if (identity.get()?.agreed)
      import("./boards/outbox.ts").then(
        ({ sendWaitingRuns }) => sendWaitingRuns(),
        () => {},
      );
  };
  tellServer();
  identity.subscribe(tellServer);
  addEventListener("online", tellServer);
  addEventListener(
    "gamepadconnected",
    () => void import("./pad-menus.ts").then(({ steerMenus }) => steerMenus(new AbortController().signal)),
    { once: true },
  );
  createRoot(document.body.appendChild(document.createElement("div"))).render(
    <StrictMode>{page}</StrictMode>,
  );
}

/** Runs one game as a page of its own, with no hub to go back to. */
export function playAlone(manifest: Manifest): void {
  mountPage(<GamePage manifest={manifest} />);
}
