// Ties the rules, the view and the React together, for the menu and for routines.
import { type Device, describeKeys, type Game } from "@carom/shell";
import { lazyComponent } from "@carom/ui";
import type { ComponentType } from "react";
import { m } from "#messages";
import { FIELD_OF_VIEW_KEY, SENSITIVITY_KEY, statsOf } from "./analysis/metrics.ts";
import { drillConfigOf } from "./rules/drills.ts";
import { type Command, type DrillEvent, type DrillState, online, rules, type Setup } from "./rules/index.ts";
import { createSetupSchema, DEFAULT_SETUP } from "./rules/setup.ts";
import { DrillForm } from "./ui/DrillForm.tsx";
import { Hud, type HudState, hudStateOf } from "./ui/Hud.tsx";
import { MenuLinks } from "./ui/MenuLinks.tsx";
import type { RunAnalysisProps } from "./ui/RunAnalysis.tsx";
import { Settings } from "./ui/Settings.tsx";
import { describeDrill, describeRange, nameOf } from "./ui/text/drills.ts";
import { captionOf, figuresOf, headlineOf } from "./ui/text/results.ts";
import { aimSettings, centimetresPerTurn } from "./view/aim-settings.ts";
import { keyBindings } from "./view/bindings.ts";
import { view } from "./view/index.ts";
import { orientationOf } from "./view/orientation.ts";

const loadRunAnalysis = async (): Promise<ComponentType<RunAnalysisProps>> =>
  (await import("./ui/RunAnalysis.tsx")).RunAnalysis;
const RunAnalysis = lazyComponent(loadRunAnalysis);

function describeControls(setup: Setup, device: Device): string {
  if (device === "mouse")
    return m.howto_mouse({ key: describeKeys(rules.id, keyBindings(), ["restart"], "R") });
  return drillConfigOf(setup).room ? "" : m.howto_touch();
}

const cmPerTurn = (): number => Number(centimetresPerTurn(aimSettings.get()).toPrecision(4));

/** A mouse run also keeps the settings that it ended with. */
function storedStatsOf(drill: DrillState): Record<string, number> {
  if (drill.device === "touch") return statsOf(drill);
  return {
    ...statsOf(drill),
    [SENSITIVITY_KEY]: cmPerTurn(),
    [FIELD_OF_VIEW_KEY]: aimSettings.get().fieldOfView,
  };
}

export const game: Game<Setup, DrillState, Command, DrillEvent, HudState> = {
  rules: { ...rules, setup: createSetupSchema({ describeRange, cmPerTurn }) },
  online,
  defaultSetup: DEFAULT_SETUP,
  personalFields: ["cmPerTurn"],
  view,
  leadInMs: 3000,
  hud: hudStateOf,
  Hud,
  // Above the custom form, a description of its values would rewrap on each change and shift the form.
  howTo: (setup, device, overForm) =>
    overForm && setup.mode === "custom"
      ? describeControls(setup, device)
      : m.howto({ drill: describeDrill(setup), controls: describeControls(setup, device) }),
  howToOnline: (setup, device) =>
    m.howto({
      drill: describeDrill(setup),
      // One racer's touch screen makes it a touch race for all, also for those with a mouse.
      controls: device === "touch" ? m.howto_touch_online() : m.howto_mouse_online(),
    }),
  whyUnplayable: (setup, device) =>
    device === "touch" && drillConfigOf(setup).room ? m.needs_mouse({ drill: nameOf(setup) }) : undefined,
  SetupForm: DrillForm,
  menuLinks: <MenuLinks />,
  Settings,
  stats: storedStatsOf,
  preloadSummary: loadRunAnalysis,
  summary: (drill, setup) => ({
    caption: captionOf(setup),
    headline: headlineOf(drill, setup),
    figures: figuresOf(drill),
    details: <RunAnalysis {...{ drill, setup }} wasTurned={orientationOf(drill)} />,
  }),
};
