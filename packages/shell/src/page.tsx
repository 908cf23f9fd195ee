import "@fontsource-variable/bricolage-grotesque/index.css";
import "./tokens.css";
import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { identity } from "./boards/identity.ts";
import { sendWaitingRuns } from "./boards/outbox.ts";
import { ownKeys } from "./keys.ts";
import { calm, followLooks, theme } from "./looks.ts";
import type { Manifest } from "./manifest.ts";
import { takeOverRuns } from "./run/handover.ts";
import { GamePage } from "./screens/GamePage.tsx";

/** Renders a whole page in the arcade's styles. */
export function mountPage(page: ReactNode): void {
  for (const preference of [identity, ownKeys, theme, calm]) preference.followTabs();
  followLooks();
  void takeOverRuns();
  sendWaitingRuns();
  addEventListener("online", sendWaitingRuns);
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
