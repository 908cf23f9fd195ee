// Matches between scripted players, for the tests and the benchmark.
import { type Bot, Session } from "@carom/engine";
import { type Command, createComputer, type Match, move, rules, type Setup, SKILLS } from "./index.ts";
import { type Seat, tableOf } from "./table.ts";
import { TrajectoryPredictor } from "./trajectory.ts";

export type BotFactory = (seat: Seat, seed: number) => Bot<Match, Command>;

export const computerAtLevel =
  (level: Setup["level"]): BotFactory =>
  (seat, seed) =>
    createComputer(seat, seed, SKILLS[level]);

export const BASELINE_BOTS: Record<string, BotFactory> = {
  "a still mallet": (seat) => ({ seat, play: () => undefined }),
  "a puck follower": (seat) => ({
    seat,
    play: ({ world, puck }) => (puck === null ? undefined : { ...move(world.disc(puck)), speed: 2500 }),
  }),
  "one repeated shot": (seat, seed) =>
    createComputer(seat, seed, {
      ...SKILLS[3],
      lanes: [1],
      aimError: 0,
      shotSpeeds: [6000, 6000],
      setUpShare: 0,
    }),
};

const LIMIT_MS = 30 * 60_000;

/**
 * Plays to 7, with the seats swapped on odd seeds. A goal is an own goal if the rival's last touch would have
 * missed.
 */
export function playBotMatch(player: BotFactory, rival: BotFactory, seed: number, table?: Setup["table"]) {
  const [seat, other]: Seat[] = seed % 2 === 0 ? [0, 1] : [1, 0];
  const predictor = new TrajectoryPredictor(tableOf(table));
  let [onTarget, checkedTouchMs, ownGoals] = [false, -1, 0];
  const ownGoalObserver: Bot<Match, Command> = {
    seat,
    play({ world, puck, touch }) {
      if (puck === null) onTarget = false;
      else if (touch?.seat === other && touch.playedMs !== checkedTouchMs) {
        checkedTouchMs = touch.playedMs;
        onTarget = predictor.predict(world.disc(puck), 5000).goalSeat === seat;
      }
      return undefined;
    },
  };
  const session = new Session(rules, { mode: "two-players", table }, seed, {
    bots: [player(seat, seed), rival(other, seed), ownGoalObserver],
    onEvent: (event) => void (event.type === "goal" && event.seat === other && !onTarget && ownGoals++),
  });
  session.advanceTo(LIMIT_MS);
  const { over, winner } = session.status;
  return { over, won: winner === seat, against: session.state.goals[other], ownGoals, ms: session.now };
}
