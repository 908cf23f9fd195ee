// Ties the rules, the view and the React together, for matches. `tricks/full-game.tsx` adds the trick shots.
import { type Device, describeKeys, type Game, type Summary } from "@carom/shell";
import { ButtonLink, lazyComponent } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { starsForLead } from "./ladder.ts";
import { summaryOf } from "./match-summary.ts";
import { OPPONENT_NAMES } from "./opponent-names.ts";
import { levelOfBoard } from "./rules/boards.ts";
import { createComputer } from "./rules/computer.ts";
import { SKILLS } from "./rules/computer-skills.ts";
import type { Command, Match, MatchEvent, Setup } from "./rules/index.ts";
import { SHOT_CLOCK_MS } from "./rules/match.ts";
import { matchRules } from "./rules/match-rules.ts";
import { online } from "./rules/online.ts";
import { DEFAULT_SETUP, LEVELS } from "./rules/setup.ts";
import { TRICKS_HREF } from "./tricks/trick-routes.ts";
import { MatchForm } from "./ui/MatchForm.tsx";
import { type Score, Scoreboard } from "./ui/Scoreboard.tsx";
import { defaultKeys } from "./view/bindings.ts";
import { coverOf } from "./view/cover.ts";
import { ENDING_MS } from "./view/goal-replay.ts";
import { createView } from "./view/index.ts";

export const SHOT_CLOCK_SECONDS = SHOT_CLOCK_MS / 1000;

export const keysOf = (seat: number): string =>
  describeKeys(
    matchRules.id,
    defaultKeys(),
    ["up", "left", "down", "right"].map((direction) => direction + seat),
    seat === 0 ? "WASD" : m.arrow_keys(),
  );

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

const loadResultParts = (): Promise<typeof import("./ui/result-parts.ts")> => import("./ui/result-parts.ts");
const GoalMap = lazyComponent(async () => (await loadResultParts()).GoalMap);
const LadderAward = lazyComponent(async () => (await loadResultParts()).LadderAward);

/** A ranked win against the computer earns stars on the standard table, and offers the next opponent on any. */
function ladderPartsOf({ goals }: Match, setup: Setup): Pick<Summary, "award" | "stars" | "next"> {
  const lead = goals[0] - goals[1];
  const level = lead > 0 ? LEVELS.find((each) => each > setup.level) : undefined;
  return {
    award: !setup.table && <LadderAward {...{ setup, lead }} />,
    stars: setup.table ? undefined : starsForLead(lead, setup.firstTo),
    next: level && { label: m.ladder_next({ opponent: OPPONENT_NAMES[level]() }), changes: { level } },
  };
}

const TricksLink = (): ReactNode => (
  <ButtonLink plain href={TRICKS_HREF}>
    {m.tricks_title()}
  </ButtonLink>
);

export const game: Game<Setup, Match, Command, MatchEvent, Score> = {
  rules: matchRules,
  online,
  defaultSetup: DEFAULT_SETUP,
  view: createView,
  loadOnlineParts: async () => (await import("./online-parts.ts")).onlineParts,
  bots: ({ mode, level }, seed) => (mode === "computer" ? [createComputer(1, seed, SKILLS[level])] : []),
  // With two pucks, and between the tries of a trick shot, only the ring round the serve counts down.
  countdownMs: ({ countdownMs, second, attempt, playedMs }) =>
    (second ?? attempt) && playedMs > 0 ? 0 : countdownMs,
  endingMs: ENDING_MS,
  hud: ({ goals: [red, blue], board }) => ({
    red,
    blue,
    opponent: levelOfBoard(board),
  }),
  Hud: Scoreboard,
  seatScores: ({ goals }) => [...goals],
  howTo,
  SetupForm: MatchForm,
  coverOf: ({ table }) => coverOf(table),
  menuLinks: <TricksLink />,
  preloadSummary: loadResultParts,
  summary(match, setup, _takeBack, practice, seat) {
    return {
      ...summaryOf(match, captionOf(match, setup), seat),
      ...(setup.mode === "computer" && !practice && ladderPartsOf(match, setup)),
      detailsOf: (recording) => <GoalMap {...{ recording, seat }} table={match.table} />,
    };
  },
  async replayMarks(recording) {
    const marks = (await import("./goals.ts")).goalMarksOf(recording);
    return marks.length > 0 ? { title: m.replay_goals(), marks } : undefined;
  },
};
