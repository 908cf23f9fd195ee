import { defineGame, type GameScreen } from "@carom/shell";
import { figuresOf, statsOf } from "./figures.ts";
import { rules } from "./rules/index.ts";
import { DrillForm } from "./ui/DrillForm.tsx";
import { Hud, readoutOf } from "./ui/Hud.tsx";
import { Lessons } from "./ui/Lessons.tsx";
import { Settings } from "./ui/Settings.tsx";
import { view } from "./view/index.ts";
import { DRILLS, formatScore } from "./words.ts";

const HOW_TO = { mouse: "Aim with the mouse. R restarts.", touch: "Play with a finger." };

const AimTrainer: GameScreen = defineGame({
  rules,
  defaultSetup: { mode: "survival" },
  view,
  leadInMs: 3000,
  hud: readoutOf,
  Hud,
  howTo: ({ mode }, device) => `${DRILLS[mode].about} ${HOW_TO[device]}`,
  SetupForm: DrillForm,
  Settings,
  stats: statsOf,
  summary: (drill, { mode, device }) => ({
    caption: `${DRILLS[mode].label}, by ${device}`,
    headline: formatScore(drill.score, mode),
    figures: figuresOf(drill),
    details: <Lessons drill={drill} />,
  }),
});

export default AimTrainer;
