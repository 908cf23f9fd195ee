import { type Device, defineGame, describeKeys, describeScore, type GameScreen } from "@carom/shell";
import { lazyComponent } from "@carom/ui";
import type { ComponentType } from "react";
import { m } from "#messages";
import { statsOf } from "./analysis/metrics.ts";
import { modes } from "./modes.ts";
import { online, rules } from "./rules/index.ts";
import { createSetupSchema, DEFAULT_SETUP } from "./rules/setup.ts";
import { DrillForm } from "./ui/DrillForm.tsx";
import { Hud, hudStateOf } from "./ui/Hud.tsx";
import type { RunAnalysisProps } from "./ui/RunAnalysis.tsx";
import { Settings } from "./ui/Settings.tsx";
import { describeDrill, describeRange } from "./ui/text/drills.ts";
import { captionOf, figuresOf } from "./ui/text/results.ts";
import { keyBindings } from "./view/bindings.ts";
import { view } from "./view/index.ts";
import { orientationOf } from "./view/orientation.ts";

const loadRunAnalysis = async (): Promise<ComponentType<RunAnalysisProps>> =>
  (await import("./ui/RunAnalysis.tsx")).RunAnalysis;
const RunAnalysis = lazyComponent(loadRunAnalysis);

const describeControls = (device: Device): string =>
  device === "touch"
    ? m.howto_touch()
    : m.howto_mouse({ key: describeKeys(rules.id, keyBindings(), ["restart"], "R") });

const AimTrainer: GameScreen = defineGame({
  rules: { ...rules, setup: createSetupSchema(describeRange) },
  online,
  defaultSetup: DEFAULT_SETUP,
  view,
  leadInMs: 3000,
  hud: hudStateOf,
  Hud,
  // Above the custom form, a description of its values would rewrap on each change and shift the form.
  howTo: (setup, device, overForm) =>
    overForm && setup.mode === "custom"
      ? describeControls(device)
      : m.howto({ drill: describeDrill(setup), controls: describeControls(device) }),
  howToOnline: (setup, device) =>
    m.howto({
      drill: describeDrill(setup),
      // One racer's touch screen makes it a touch race for all, also for those with a mouse.
      controls: device === "touch" ? m.howto_touch_online() : m.howto_mouse_online(),
    }),
  SetupForm: DrillForm,
  Settings,
  stats: statsOf,
  preloadSummary: loadRunAnalysis,
  summary: (drill, setup) => ({
    caption: captionOf(setup),
    headline: describeScore({ modes }, { ...rules.status(drill), mode: setup.mode }).text,
    figures: figuresOf(drill),
    details: <RunAnalysis drill={drill} wasTurned={orientationOf(drill)} />,
  }),
});

export default AimTrainer;
