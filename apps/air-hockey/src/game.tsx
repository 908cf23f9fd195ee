import {
  type Device,
  defineGame,
  describeKeys,
  GamePage,
  type GameScreen,
  hrefOf,
  type Manifest,
  type Route,
  useRoute,
} from "@carom/shell";
import { ButtonLink } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { summaryOf } from "./match-summary.ts";
import { OPPONENT_NAMES } from "./opponent-names.ts";
import { createComputer, type Match, rules, type Setup, SKILLS } from "./rules/index.ts";
import { SHOT_CLOCK_MS } from "./rules/match.ts";
import { DEFAULT_SETUP } from "./rules/setup.ts";
import { LOBBY } from "./ui/addresses.ts";
import { MatchForm } from "./ui/MatchForm.tsx";
import { Scoreboard } from "./ui/Scoreboard.tsx";
import { defaultKeys } from "./view/bindings.ts";
import { ENDING_MS } from "./view/goal-replay.ts";
import { createView } from "./view/index.ts";
import { createLocalSource } from "./view/match-source.ts";

function howTo({ mode }: Setup, device: Device): string {
  const [redKeys, blueKeys] = ["WASD", m.arrow_keys()].map((defaultLabel, seat) =>
    describeKeys(
      rules.id,
      defaultKeys(),
      ["up", "left", "down", "right"].map((direction) => direction + seat),
      defaultLabel,
    ),
  );
  const seconds = SHOT_CLOCK_MS / 1000;
  if (device === "touch")
    return mode === "computer"
      ? m.how_to_computer_touch({ seconds })
      : m.how_to_two_players_touch({ seconds });
  return mode === "computer"
    ? m.how_to_computer_mouse({ keys: blueKeys, seconds })
    : m.how_to_two_players_mouse({ redKeys, blueKeys, seconds });
}

function captionOf(match: Match, { mode, level }: Setup): string {
  const hasRedWon = match.goals[0] > match.goals[1];
  if (mode === "two-players") return hasRedWon ? m.result_red_wins() : m.result_blue_wins();
  const opponent = OPPONENT_NAMES[level]();
  return hasRedWon ? m.result_beat_opponent({ opponent }) : m.result_opponent_wins({ opponent });
}

function OnlineLink(): ReactNode {
  return (
    <ButtonLink plain href={LOBBY}>
      {m.online()}
    </ButtonLink>
  );
}

const LocalMatch = defineGame({
  rules,
  defaultSetup: DEFAULT_SETUP,
  view: (stage) => createView(createLocalSource(stage)),
  bots: ({ mode, level }, seed) => (mode === "computer" ? [createComputer(1, seed, SKILLS[level])] : []),
  countdownMs: (match) => match.countdownMs,
  endingMs: ENDING_MS,
  hud: ({ goals: [red, blue] }) => ({ red, blue }),
  Hud: Scoreboard,
  seatScores: ({ goals }) => [...goals],
  howTo,
  SetupForm: MatchForm,
  menuLinks: <OnlineLink />,
  summary: (match, setup) => summaryOf(match, captionOf(match, setup)),
});

// Loaded on demand, each as its own chunk.
const ONLINE_PAGES: Partial<Record<Route["name"], Manifest["load"]>> = {
  lobby: async () => ({ default: (await import("./ui/Lobby.tsx")).Lobby }),
  room: async () => ({ default: (await import("./ui/Room.tsx")).Room }),
};

const AirHockey: GameScreen = ({ manifest, home }) => {
  const route = useRoute();
  const load = ONLINE_PAGES[route.name];
  if (!load) return <LocalMatch manifest={manifest} home={home} />;
  return <GamePage key={hrefOf(route)} {...{ manifest, home, load }} />;
};

export default AirHockey;
