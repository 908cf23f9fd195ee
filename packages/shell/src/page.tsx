import "@fontsource-variable/bricolage-grotesque/index.css";
import "./tokens.css";
import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { followAddress } from "./address.ts";
import { followLooks } from "./looks.ts";
import type { Manifest } from "./manifest.ts";
import { storedNames } from "./preference.ts";
import { GamePage } from "./screens/GamePage.tsx";
import { surviveTranslation } from "./translation.ts";

/** Renders a whole page in the arcade's styles. */
export function mountPage(page: ReactNode): void {
  followAddress();
  followLooks();
  surviveTranslation(document.body);
  // A first visit has nothing left over, and is spared the download. What fails is tried on the next.
  if (storedNames().length > 0)
    import("./leftovers.ts").then(({ handleLeftovers }) => handleLeftovers()).catch(() => {});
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
