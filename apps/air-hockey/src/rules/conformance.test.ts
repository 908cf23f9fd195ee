import { type Bot, between } from "@carom/engine";
import { describeConformance, type Script } from "@carom/engine/conformance";
import golden from "./golden.json";
import { type Command, computer, type Match, move, OPPONENTS, rules, type Setup } from "./index.ts";
import { winnerOf } from "./match.ts";
import { type Seat, sideOf } from "./table.ts";

/** Strikes a puck that is in its half, and otherwise steps aside or lines up for its serve. It sends few commands. */
function striker(seat: Seat, aside: number, speed: number): Bot<Match, Command> {
  return {
    seat,
    play({ puck, half, mallets, heldMs }) {
      const side = sideOf(seat);
      const wish = move(
        half !== seat
          ? { x: 400, y: 800 * side }
          : puck === null || heldMs > 1500
            ? { x: aside, y: 800 * side }
            : { x: 0, y: 150 * side },
      );
      const { target } = mallets[seat];
      return target.x === wish.x && target.y === wish.y ? undefined : { ...wish, speed };
    },
  };
}

/** A level's only mark on the rules is its board: the computer's own moves are recorded like anyone's. */
const wholeMatch = (level: Setup["level"], firstTo: number): Partial<Script<Match, Command>> => ({
  setup: { mode: "computer", level, firstTo },
  player: () => undefined,
  bots: () => [striker(0, 3 * firstTo - 10 * level, 3000), striker(1, 9 * level - 2 * firstTo, 900 * level)],
  limitMs: 600_000,
});

describeConformance(rules, {
  setup: { mode: "computer" },
  player: (_, random) => move({ x: between(random, -250, 250), y: between(random, 100, 900) }),
  everyMs: 210,
  bots: () => [computer(1, 1, OPPONENTS[2])],
  limitMs: 15_000,
  illegal: () => ({ seat: 2, command: move({ x: 0, y: 0 }) }),
  illegalCases: {
    "a move after the winning goal": {
      ...wholeMatch(1, 7),
      command: (match) => (winnerOf(match) === undefined ? undefined : move({ x: 10, y: 500 })),
    },
  },
  ranked: ([1, 2, 3, 4] as const).flatMap((level) => [7, 10].map((firstTo) => wholeMatch(level, firstTo))),
  golden,
});
