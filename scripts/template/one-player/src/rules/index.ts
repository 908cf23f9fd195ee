import {
  createRandom,
  type Emit,
  integerSchema,
  length,
  type Random,
  type Rules,
  randomBetween,
} from "@carom/engine";
import { type Handle, type Point, World } from "@carom/physics";
import { comboScores } from "@carom/scoring";
import * as v from "valibot";
import { CLASSIC_BOARD } from "./boards.ts";
import { type Setup, setupSchema } from "./setup.ts";

export type { Setup } from "./setup.ts";

export const FIELD = { width: 600, height: 900 };
export const MAX_SPEED = 2000;
const SHOTS = 6;
const STARS = 9;
const STAR_POINTS = 10;
const STEP_MS = 10;
/** A shot ends when the ball has slowed to this speed. */
const REST_SPEED = 30;

const commandSchema = v.object({ vx: integerSchema, vy: integerSchema });
export type Command = v.InferOutput<typeof commandSchema>;
export type StarCaught = Point & { points: number };

export interface State {
  world: World;
  random: Random;
  ball: Handle;
  stars: Handle[];
  /** How many shots are left. */
  shots: number;
  /** The points of each star that this shot has caught, before the combo. Null while the ball rests. */
  catches: number[] | null;
  score: number;
}

function addStar({ world, random }: Pick<State, "world" | "random">): Handle {
  const position = {
    x: randomBetween(random, 50, FIELD.width - 50),
    y: randomBetween(random, 50, FIELD.height - 50),
  };
  return world.addDisc({ ...position, radius: 24, sensor: true });
}

function step(state: State, emit: Emit<StarCaught>): void {
  const { world, ball, catches } = state;
  if (!catches) return;
  world.step(STEP_MS / 1000);
  for (const { other } of world.collisions()) {
    if (!state.stars.includes(other)) continue;
    catches.push(STAR_POINTS);
    const points = comboScores(catches)[catches.length - 1];
    const { x, y } = world.disc(other);
    world.remove(other);
    state.stars = state.stars.filter((star) => star !== other);
    state.score += points;
    emit({ x, y, points });
  }
  if (length(world.disc(ball).vx, world.disc(ball).vy) > REST_SPEED) return;
  state.catches = null;
  while (state.stars.length < STARS) state.stars.push(addStar(state));
}

export const rules: Rules<Setup, State, Command, StarCaught> = {
  id: "new-game",
  version: 1,
  setup: setupSchema,
  command: commandSchema,
  start(_, seed) {
    const [world, random, { width, height }] = [new World(), createRandom(seed), FIELD];
    for (const x of [0, width]) world.addWall({ x1: x, y1: 0, x2: x, y2: height });
    for (const y of [0, height]) world.addWall({ x1: 0, y1: y, x2: width, y2: y });
    const ball = world.addDisc({ x: width / 2, y: 0.7 * height, radius: 28, drag: 1.1 });
    const stars = Array.from({ length: STARS }, () => addStar({ world, random }));
    return { world, random, ball, stars, shots: SHOTS, catches: null, score: 0 };
  },
  apply(state, { seat, command: { vx, vy } }) {
    if (seat !== 0 || state.catches || state.shots === 0 || length(vx, vy) > MAX_SPEED) return false;
    state.world.setDisc(state.ball, { vx, vy });
    state.shots--;
    state.catches = [];
    return true;
  },
  clock: { stepMs: STEP_MS, step },
  clone: (state) => ({
    ...state,
    world: state.world.clone(),
    random: { ...state.random },
    stars: [...state.stars],
    catches: state.catches && [...state.catches],
  }),
  status: ({ score, shots, catches }) => ({ score, over: shots === 0 && !catches, board: CLASSIC_BOARD.id }),
};
