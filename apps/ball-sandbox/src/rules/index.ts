import { createRandom, type Emit, type Random, type Rules } from "@carom/engine";
import { contains, type Handle, type Point, type World } from "@carom/physics";
import { addBall, BOX, classicScene } from "./box.ts";
import { type Command, commandSchema, type Setup, setupSchema } from "./commands.ts";
import { ballNear, carry, type Hand, launch } from "./hands.ts";

export type { Command, Setup } from "./commands.ts";

export interface Sandbox {
  world: World;
  random: Random;
  hands: Hand[];
}

export type SandboxEvent =
  | { type: "added"; ball: Handle }
  | { type: "reshuffled" }
  /** The hardest collision of a step. */
  | { type: "hit"; x: number; y: number; speed: number; radius: number };

const STEP_MS = 1000 / 120;

/** Adds a ball, and draws on the generator only if that works: a refusal must change nothing. */
function tryAdd(sandbox: Sandbox, emit: Emit<SandboxEvent>, near?: Point): Handle | undefined {
  const random = { ...sandbox.random };
  const ball = addBall(sandbox.world, random, near);
  if (ball === undefined) return undefined;
  sandbox.random = random;
  emit({ type: "added", ball });
  return ball;
}

function grab(sandbox: Sandbox, id: number, { x, y }: Point, emit: Emit<SandboxEvent>): boolean {
  const { world, hands } = sandbox;
  if (hands.some((hand) => hand.id === id)) return false;
  const place = { x, y };
  const ball =
    ballNear(world, hands, place) ?? (contains(BOX, place) ? tryAdd(sandbox, emit, place) : undefined);
  if (ball === undefined) return false;
  const { vx, vy } = world.disc(ball);
  hands.push({ id, ball, x, y, caught: { x: vx, y: vy } });
  return true;
}

function apply(sandbox: Sandbox, command: Command, emit: Emit<SandboxEvent>): boolean {
  if (command.type === "add") {
    let added = 0;
    while (added < command.count && tryAdd(sandbox, emit) !== undefined) added++;
    return added > 0;
  }
  if (command.type === "reshuffle") {
    sandbox.world = classicScene(sandbox.random);
    sandbox.hands = [];
    emit({ type: "reshuffled" });
    return true;
  }
  if (command.type === "grab") return grab(sandbox, command.hand, command, emit);

  const hand = sandbox.hands.find(({ id }) => id === command.hand);
  if (!hand) return false;
  if (command.type === "drag") {
    hand.x = command.x;
    hand.y = command.y;
    return true;
  }
  if (command.type === "throw") launch(sandbox.world, hand.ball, { x: command.vx, y: command.vy });
  else sandbox.world.setDisc(hand.ball, { vx: hand.caught.x, vy: hand.caught.y });
  sandbox.hands = sandbox.hands.filter((other) => other !== hand);
  return true;
}

function step({ world, hands }: Sandbox, emit: Emit<SandboxEvent>): void {
  for (const hand of hands) carry(world, hand);
  world.step(STEP_MS / 1000);
  const collisions = world.collisions();
  if (collisions.length === 0) return;
  const { x, y, speed, disc } = collisions.reduce((hardest, each) =>
    each.speed > hardest.speed ? each : hardest,
  );
  emit({ type: "hit", x, y, speed, radius: world.disc(disc).radius });
}

export const rules: Rules<Setup, Sandbox, Command, SandboxEvent> = {
  id: "ball-sandbox",
  version: 1,
  setup: setupSchema,
  command: commandSchema,
  start(_, seed) {
    const random = createRandom(seed);
    return { world: classicScene(random), random, hands: [] };
  },
  apply: (sandbox, { command }, emit) => apply(sandbox, command, emit),
  clock: { stepMs: STEP_MS, step },
  clone: ({ world, random, hands }) => ({
    world: world.clone(),
    random: { ...random },
    hands: hands.map((hand) => ({ ...hand })),
  }),
  status: () => ({ score: 0, over: false }),
};
