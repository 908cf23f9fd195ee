import {
  type Device,
  defineGame,
  describeKeys,
  GamePage,
  type GameScreen,
  type Manifest,
  usePath,
} from "@carom/shell";
import { ButtonLink } from "@carom/ui";
import { OPPONENT_LABELS } from "./opponent-labels.ts";
import { createComputer, rules, type Setup, SKILLS } from "./rules/index.ts";
import { summaryOf } from "./summary.ts";
import { LOBBY } from "./ui/addresses.ts";
import { MatchForm } from "./ui/MatchForm.tsx";
import { Scoreboard } from "./ui/Scoreboard.tsx";
import { KEYS } from "./view/bindings.ts";
import { ENDING_MS } from "./view/goal-replay.ts";
import { createView } from "./view/index.ts";
import { createLocalSource } from "./view/match-source.ts";
import { TEAMS } from "./view/paint.ts";

function howTo({ mode }: Setup, device: Device): string {
  const [red, blue] = ["WASD", "the arrow keys"].map((defaultLabel, seat) =>
    describeKeys(
      rules.id,
      KEYS,
      ["up", "left", "down", "right"].map((direction) => direction + seat),
      defaultLabel,
    ),
  );
  const lines = {
    computer: {
      mouse: `You are red. Steer with the mouse or ${blue}, and knock the puck past blue.`,
      touch: "You are red. Slide your mallet with a finger and knock the puck into the far goal.",
    },
    "two-players": {
      mouse: `Red plays with the mouse or ${red}, blue with ${blue} or a gamepad.`,
      touch: "Each of you slides a mallet in your own half. Knock the puck into the other goal.",
    },
  };
  return `${lines[mode][device]} Shoot within 7 seconds.`;
}

const LocalMatch = defineGame({
  rules,
  defaultSetup: { mode: "computer" },
  view: (stage) => createView(createLocalSource(stage)),
  bots: ({ mode, level }, seed) => (mode === "computer" ? [createComputer(1, seed, SKILLS[level])] : []),
  countdownMs: (match) => match.countdownMs,
  endingMs: ENDING_MS,
  hud: ({ goals: [red, blue] }) => ({ red, blue }),
  Hud: Scoreboard,
  howTo,
  SetupForm: MatchForm,
  menuLinks: (
    <ButtonLink plain href={LOBBY}>
      Online
    </ButtonLink>
  ),

  summary(match, { mode, level }) {
    const winner = match.goals[0] > match.goals[1] ? 0 : 1;
    const { name } = OPPONENT_LABELS[level];
    const computerCaption = winner === 0 ? `You beat ${name}` : `${name} wins`;
    return summaryOf(match, mode === "computer" ? computerCaption : `${TEAMS[winner].name} wins`);
  },
});

// Loaded on demand, each as its own chunk.
const ONLINE_PAGES = new Map<string, Manifest["load"]>([
  ["online", async () => ({ default: (await import("./ui/Lobby.tsx")).Lobby })],
  ["room", async () => ({ default: (await import("./ui/Room.tsx")).Room })],
]);

const AirHockey: GameScreen = ({ manifest, home }) => {
  const path = usePath();
  const load = ONLINE_PAGES.get(path[0]);
  if (!load) return <LocalMatch manifest={manifest} home={home} />;
  return <GamePage key={path.join("/")} manifest={{ ...manifest, load }} home={home} />;
};

export default AirHockey;
