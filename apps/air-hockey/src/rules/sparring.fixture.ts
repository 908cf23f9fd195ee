// Matches between scripted players, for the tests and the benchmark.
import { type Bot, Session } from "@carom/engine";
import { Forecaster } from "./forecast.ts";
import { type Command, computer, type Match, move, OPPONENTS, rules, type Setup } from "./index.ts";
import type { Seat } from "./table.ts";

export type Player = (seat: Seat, seed: number) => Bot<Match, Command>;

export const level =
  (which: Setup["level"]): Player =>
  (seat, seed) =>
    computer(seat, seed, OPPONENTS[which]);

export const DUMMIES: Record<string, Player> = {
  "a still mallet": (seat) => ({ seat, play: () => undefined }),
  "a puck follower": (seat) => ({
    seat,
    play: ({ world, puck }) => (puck === null ? undefined : { ...move(world.disc(puck)), speed: 2500 }),
  }),
  "one repeated shot": (seat, seed) =>
    computer(seat, seed, {
      ...OPPONENTS[3],
      lanes: [1],
      aimError: 0,
      shotSpeeds: [6000, 6000],
      setUpShare: 0,
    }),
};

const LIMIT_MS = 30 * 60_000;

/** Plays to 7, with the seats swapped on odd seeds. An own goal is a puck that came over the line as a miss. */
export function spar(player: Player, rival: Player, seed: number) {
  const [seat, other]: Seat[] = seed % 2 === 0 ? [0, 1] : [1, 0];
  const forecaster = new Forecaster();
  let [onTarget, judged, ownGoals] = [false, -1, 0];
  const judge: Bot<Match, Command> = {
    seat,
    play({ world, puck, touch }) {
      if (puck === null) onTarget = false;
      else if (touch?.seat === other && touch.playedMs !== judged) {
        judged = touch.playedMs;
        onTarget = forecaster.follow(world.disc(puck), 5000).into === seat;
      }
      return undefined;
    },
  };
  const session = new Session(rules, { mode: "two-players" }, seed, {
    bots: [player(seat, seed), rival(other, seed), judge],
    onEvent: (event) => void (event.type === "goal" && event.seat === other && !onTarget && ownGoals++),
  });
  session.advanceTo(LIMIT_MS);
  const { over, winner } = session.status;
  return { over, won: winner === seat, against: session.state.goals[other], ownGoals, ms: session.now };
}
