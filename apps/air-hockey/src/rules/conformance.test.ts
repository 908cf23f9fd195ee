import { type Bot, randomBetween } from "@carom/engine";
import { describeConformance, type PlayScript } from "@carom/engine/conformance";
import { describeOnlineConformance } from "@carom/netplay/conformance";
import golden from "./golden.json";
import {
  type Command,
  createComputer,
  type Match,
  move,
  online,
  rules,
  type Setup,
  SKILLS,
} from "./index.ts";
import { winnerOf } from "./match.ts";
import { TABLE_IDS } from "./setup.ts";
import { type Seat, sideOf } from "./table.ts";
import { createTrickPlayer } from "./trick-player.fixture.ts";

/** Strikes a puck that is in its half, and otherwise steps aside or lines up for its serve. It sends few commands. */
function createStriker(seat: Seat, offsetX: number, speed: number, serveX = 0): Bot<Match, Command> {
  return {
    seat,
    play({ puck, half, mallets, heldMs }) {
      const side = sideOf(seat);
      const command = move(
        half !== seat
          ? { x: 400, y: 800 * side }
          : puck === null || heldMs > 1500
            ? { x: serveX + offsetX, y: 800 * side }
            : { x: serveX, y: 150 * side },
      );
      const { target } = mallets[seat];
      return target.x === command.x && target.y === command.y ? undefined : { ...command, speed };
    },
  };
}

/** To the rules, a level only selects the board: the computer's moves are recorded like anyone's. */
const fullMatchScript = (level: Setup["level"], firstTo: number): Partial<PlayScript<Match, Command>> => ({
  setup: { mode: "computer", level, firstTo },
  player: () => undefined,
  bots: () => [
    createStriker(0, 3 * firstTo - 10 * level, 3000),
    createStriker(1, 9 * level - 2 * firstTo, 900 * level),
  ],
  limitMs: 600_000,
});

describeConformance(rules, {
  setup: { mode: "computer" },
  player: (_, random) => move({ x: randomBetween(random, -250, 250), y: randomBetween(random, 100, 900) }),
  everyMs: 210,
  bots: () => [createComputer(1, 1, SKILLS[2])],
  limitMs: 15_000,
  illegal: () => ({ seat: 2, command: move({ x: 0, y: 0 }) }),
  illegalCases: {
    "a move after the winning goal": {
      ...fullMatchScript(1, 7),
      command: (match) => (winnerOf(match) === undefined ? undefined : move({ x: 10, y: 500 })),
    },
  },
  ranked: [
    ...([1, 2, 3, 4] as const).flatMap((level) => [7, 10].map((firstTo) => fullMatchScript(level, firstTo))),
    ...TABLE_IDS.map((table) => ({
      ...fullMatchScript(1, 7),
      setup: { mode: "computer", level: 1, table },
      bots: () =>
        ([0, 1] as const).map((seat) => createStriker(seat, 0, 3000, table === "two-pucks" ? 110 : 0)),
    })),
    {
      setup: { mode: "trick", trick: 4 },
      player: () => undefined,
      bots: () => [createTrickPlayer([200, 140, 400, 559, -829, 2600])],
    },
  ],
  golden,
});

const strikers = [createStriker(0, 11, 3000), createStriker(1, -5, 900)];
describeOnlineConformance(
  { rules, online },
  { player: (match, seat) => strikers[seat].play(match), everyMs: 50 },
);
