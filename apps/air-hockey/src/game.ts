import { defineGame, formatSeconds, type GameScreen } from "@carom/shell";
import { computer, rules } from "./rules/index.ts";
import { MatchForm } from "./ui/MatchForm.tsx";
import { Scoreboard } from "./ui/Scoreboard.tsx";
import { view } from "./view/index.ts";
import { TEAMS } from "./view/paint.ts";

const HOW_TO = {
  computer: {
    mouse: "You are red. Steer with the mouse or the arrow keys, and knock the puck past blue.",
    touch: "You are red. Slide your mallet with a finger and knock the puck into the far goal.",
  },
  "two-players": {
    mouse: "Red plays with the mouse or WASD, blue with the arrow keys. Knock the puck into the other goal.",
    touch: "Each of you slides a mallet in your own half. Knock the puck into the other goal.",
  },
};

const formatSpeed = (millimetresASecond: number): string => `${(millimetresASecond / 1000).toFixed(1)} m/s`;

const AirHockey: GameScreen = defineGame({
  rules,
  defaultSetup: { mode: "computer" },
  view,
  bots: ({ mode }, seed) => (mode === "computer" ? [computer(1, seed)] : []),
  countdownMs: (match) => match.countdownMs,
  hud: ({ goals: [red, blue] }) => ({ red, blue }),
  Hud: Scoreboard,
  howTo: ({ mode }, device) => HOW_TO[mode][device],
  SetupForm: MatchForm,

  summary({ goals: [red, blue], playedMs, fastestShots }, { mode, firstTo }) {
    const alone = mode === "computer";
    const verdict = alone
      ? red > blue
        ? "You win"
        : "The computer wins"
      : `${TEAMS[red > blue ? 0 : 1].name} wins`;
    return {
      caption: `${verdict} · first to ${firstTo}`,
      headline: `${red}:${blue}`,
      figures: [
        { value: formatSpeed(fastestShots[0]), label: alone ? "your fastest" : "red's fastest" },
        { value: formatSpeed(fastestShots[1]), label: alone ? "its fastest" : "blue's fastest" },
        { value: formatSeconds(playedMs), label: "in play" },
      ],
    };
  },

  formatScore: (lead, { firstTo }) =>
    lead > 0 ? `${firstTo}:${firstTo - lead}` : `${firstTo + lead}:${firstTo}`,
});

export default AirHockey;
