import { accuracy } from "@carom/scoring";
import { defineGame, formatCount, formatSeconds, type GameScreen } from "@carom/shell";
import { rules } from "./rules/index.ts";
import { Danger } from "./ui/Danger.tsx";
import { Settings } from "./ui/Settings.tsx";
import { view } from "./view/index.ts";

const HOW_TO = { mouse: "Aim with the mouse and click", touch: "Tap" };

const AimTrainer: GameScreen = defineGame({
  rules,
  defaultSetup: { mode: "survival" },
  view,
  leadInMs: 3000,
  hud: ({ score, targets }) => ({ score, live: targets.length }),
  Hud: Danger,
  howTo: (_, device) =>
    `${HOW_TO[device]} the targets: up to 3 points for the centre. They come ever faster, and ten at once end the run.`,
  Settings,
  summary({ score, hits, shots, bullseyes, nowMs, device }) {
    const share = accuracy(hits, shots);
    return {
      caption: `Survival · ${device}`,
      headline: formatCount(score),
      figures: [
        { value: share === undefined ? "–" : `${Math.round(100 * share)}%`, label: "accuracy" },
        { value: formatCount(bullseyes), label: "bullseyes" },
        { value: formatSeconds(nowMs), label: "survived" },
      ],
    };
  },
});

export default AimTrainer;
