import { type Device, defineGame, describeKeys, type GameScreen } from "@carom/shell";
import { m } from "#messages";
import { summaryOf } from "./match-summary.ts";
import { OPPONENT_NAMES } from "./opponent-names.ts";
import { createComputer, type Match, online, rules, type Setup, SKILLS } from "./rules/index.ts";
import { SHOT_CLOCK_MS } from "./rules/match.ts";
import { DEFAULT_SETUP } from "./rules/setup.ts";
import { MatchForm } from "./ui/MatchForm.tsx";
import { Scoreboard } from "./ui/Scoreboard.tsx";
import { defaultKeys } from "./view/bindings.ts";
import { ENDING_MS } from "./view/goal-replay.ts";
import { createView } from "./view/index.ts";

const SHOT_CLOCK_SECONDS = SHOT_CLOCK_MS / 1000;

const keysOf = (seat: number): string =>
  describeKeys(
    rules.id,
    defaultKeys(),
    ["up", "left", "down", "right"].map((direction) => direction + seat),
    seat === 0 ? "WASD" : m.arrow_keys(),
  );

const howToOnline = (_: Setup, device: Device): string =>
  device === "touch"
    ? m.how_to_online_touch({ seconds: SHOT_CLOCK_SECONDS })
    : m.how_to_online_mouse({ keys: keysOf(1), seconds: SHOT_CLOCK_SECONDS });

function howTo({ mode }: Setup, device: Device): string {
  const [redKeys, blueKeys, seconds] = [keysOf(0), keysOf(1), SHOT_CLOCK_SECONDS];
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

const AirHockey: GameScreen = defineGame({
  rules,
  online,
  defaultSetup: DEFAULT_SETUP,
  view: createView,
  bots: ({ mode, level }, seed) => (mode === "computer" ? [createComputer(1, seed, SKILLS[level])] : []),
  countdownMs: (match) => match.countdownMs,
  endingMs: ENDING_MS,
  hud: ({ goals: [red, blue] }) => ({ red, blue }),
  Hud: Scoreboard,
  seatScores: ({ goals }) => [...goals],
  howTo,
  howToOnline,
  describeSetup: ({ firstTo }) => m.room_first_to({ goals: firstTo }),
  describeSeat: (seat) => (seat === 0 ? m.room_you_are_red() : m.room_you_are_blue()),
  SetupForm: MatchForm,
  summary: (match, setup, _takeBack, _practice, seat) => summaryOf(match, captionOf(match, setup), seat),
});

export default AirHockey;
