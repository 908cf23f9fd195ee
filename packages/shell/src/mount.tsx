import "@carom/ui/styles.css";
import { storedNames } from "@carom/storage";
import { supportBrowserTranslation } from "@carom/ui";
import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import type { Manifest } from "./manifest.ts";
import { trackNavigation } from "./navigation.ts";
import { GamePage } from "./screens/GamePage.tsx";
import { applyAppearance } from "./settings/appearance.ts";
import { applyLanguage } from "./settings/language.ts";

/** Renders a whole page in the arcade's styles and the player's language. */
export function mountPage(page: ReactNode): void {
  trackNavigation();
  applyAppearance();
  applyLanguage();
  supportBrowserTranslation(document.body);
  // A first visit has nothing stored, and skips this download. Whatever fails is tried again on the next visit.
  if (storedNames().length > 0)
    import("./runtime/startup-recovery.ts")
      .then(({ recoverOnStartup }) => recoverOnStartup())
      .catch(() => {});
  addEventListener(
    "gamepadconnected",
    () =>
      void import("./gamepad-menus.ts").then(({ navigateMenusByGamepad }) =>
        navigateMenusByGamepad(new AbortController().signal),
      ),
    { once: true },
  );
  createRoot(document.body.appendChild(document.createElement("div"))).render(
    <StrictMode>{page}</StrictMode>,
  );
}

/** Runs one game as a page of its own, with no hub to go back to. */
export function mountGame(manifest: Manifest): void {
  mountPage(<GamePage manifest={manifest} />);
}
