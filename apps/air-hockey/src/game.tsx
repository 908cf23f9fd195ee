import { ButtonLink, defineGame, GamePage, type GameScreen, type Manifest, usePath } from "@carom/shell";
import { computer, OPPONENTS, rules } from "./rules/index.ts";
import { summaryOf } from "./summary.ts";
import { LOBBY } from "./ui/addresses.ts";
import { MatchForm } from "./ui/MatchForm.tsx";
import { Scoreboard } from "./ui/Scoreboard.tsx";
import { view } from "./view/index.ts";
import { TEAMS } from "./view/paint.ts";
import { ENDING_MS } from "./view/slow-motion.ts";
import { localTable } from "./view/table.ts";

const HOW_TO = {
  computer: {
    mouse: "You are red. Steer with the mouse or the arrow keys, and knock the puck past blue.",
    touch: "You are red. Slide your mallet with a finger and knock the puck into the far goal.",
  },
  "two-players": {
    mouse: "Red plays with the mouse or WASD, blue with the arrow keys or a gamepad.",
    touch: "Each of you slides a mallet in your own half. Knock the puck into the other goal.",
  },
};

const AtTheTable = defineGame({
  rules,
  defaultSetup: { mode: "computer" },
  view: (stage) => view(localTable(stage)),
  bots: ({ mode, level }, seed) => (mode === "computer" ? [computer(1, seed, OPPONENTS[level])] : []),
  countdownMs: (match) => match.countdownMs,
  endingMs: ENDING_MS,
  hud: ({ goals: [red, blue] }) => ({ red, blue }),
  Hud: Scoreboard,
  howTo: ({ mode }, device) => HOW_TO[mode][device],
  SetupForm: MatchForm,
  menuLinks: (
    <ButtonLink plain href={LOBBY}>
      Online
    </ButtonLink>
  ),

  summary(match, { mode, level }) {
    const winner = match.goals[0] > match.goals[1] ? 0 : 1;
    const { name } = OPPONENTS[level];
    const alone = winner === 0 ? `You beat ${name}` : `${name} wins`;
    return summaryOf(match, mode === "computer" ? alone : `${TEAMS[winner].name} wins`);
  },
});

// Each is a download of its own.
const ONLINE_PAGES = new Map<string, Manifest["load"]>([
  ["online", async () => ({ default: (await import("./ui/Lobby.tsx")).Lobby })],
  ["room", async () => ({ default: (await import("./ui/Room.tsx")).Room })],
]);

const AirHockey: GameScreen = ({ manifest, home }) => {
  const path = usePath();
  const load = ONLINE_PAGES.get(path[0]);
  if (!load) return <AtTheTable manifest={manifest} home={home} />;
  return <GamePage key={path.join("/")} manifest={{ ...manifest, load }} home={home} />;
};

export default AirHockey;
