import { type Device, defineGame, describeKeys, describeScore, type GameScreen } from "@carom/shell";
import { statsOf } from "./analysis/metrics.ts";
import { modes } from "./modes.ts";
import { rules } from "./rules/index.ts";
import { DrillForm } from "./ui/DrillForm.tsx";
import { Hud, hudStateOf } from "./ui/Hud.tsx";
import { RunAnalysis } from "./ui/RunAnalysis.tsx";
import { Settings } from "./ui/Settings.tsx";
import { describeDrill } from "./ui/text/drills.ts";
import { captionOf, figuresOf } from "./ui/text/results.ts";
import { keyBindings } from "./view/bindings.ts";
import { view } from "./view/index.ts";
import { orientationOf } from "./view/orientation.ts";

const describeControls = (device: Device): string =>
  device === "touch"
    ? "Play with a finger."
    : `Aim with the mouse. ${describeKeys(rules.id, keyBindings(), ["restart"], "R")} restarts.`;

const AimTrainer: GameScreen = defineGame({
  rules,
  defaultSetup: { mode: "survival" },
  view,
  leadInMs: 3000,
  hud: hudStateOf,
  Hud,
  // Above the custom form, a description of its values would rewrap on each change and shift the form.
  howTo: (setup, device, overForm) =>
    overForm && setup.mode === "custom"
      ? describeControls(device)
      : `${describeDrill(setup)} ${describeControls(device)}`,
  SetupForm: DrillForm,
  Settings,
  stats: statsOf,
  summary: (drill, setup) => ({
    caption: captionOf(setup),
    headline: describeScore({ modes }, { ...rules.status(drill), mode: setup.mode }).text,
    figures: figuresOf(drill),
    details: <RunAnalysis drill={drill} wasTurned={orientationOf(drill)} />,
  }),
});

export default AimTrainer;
