import { type Device, defineGame, describeScore, type GameScreen, keyWords } from "@carom/shell";
import { figuresOf, statsOf } from "./figures.ts";
import { modes } from "./modes.ts";
import { rules } from "./rules/index.ts";
import { DrillForm } from "./ui/DrillForm.tsx";
import { Hud, readoutOf } from "./ui/Hud.tsx";
import { Lessons } from "./ui/Lessons.tsx";
import { Settings } from "./ui/Settings.tsx";
import { KEYS } from "./view/bindings.ts";
import { view } from "./view/index.ts";
import { orientationOf } from "./view/orientation.ts";
import { aboutDrill } from "./words.ts";

const controls = (device: Device): string =>
  device === "touch"
    ? "Play with a finger."
    : `Aim with the mouse. ${keyWords(rules.id, KEYS, ["restart"], "R")} restarts.`;

const AimTrainer: GameScreen = defineGame({
  rules,
  defaultSetup: { mode: "survival" },
  view,
  leadInMs: 3000,
  hud: readoutOf,
  Hud,
  // Over a custom drill's form, a line on its values would wrap anew with each change, and move the form.
  howTo: (setup, device, overForm) =>
    overForm && setup.mode === "custom" ? controls(device) : `${aboutDrill(setup)} ${controls(device)}`,
  SetupForm: DrillForm,
  Settings,
  stats: statsOf,
  summary: (drill, { mode, device }) => ({
    caption: `${modes[mode].label}, by ${device}`,
    headline: describeScore({ modes }, { ...rules.status(drill), mode }).text,
    figures: figuresOf(drill),
    details: <Lessons drill={drill} wasTurned={orientationOf(drill)} />,
  }),
});

export default AimTrainer;
