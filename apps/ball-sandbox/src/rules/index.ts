import { createRandom, type Emit, type Rules } from "@carom/engine";
import { type Command, commandSchema, type Setup, setupSchema } from "./commands.ts";
import { adjust, setCount } from "./crowd.ts";
import { drawWall, erase } from "./drawing.ts";
import { launch, press } from "./hands.ts";
import type { Layout } from "./layout.ts";
import { open } from "./opening.ts";
import { keepMoment, rewind } from "./past.ts";
import { copyFittings, PEG, type Sandbox, type SandboxEvent } from "./sandbox.ts";
import { layOut } from "./scenes.ts";
import { TICK_S, tick } from "./stepping.ts";

export type { Command, Setup } from "./commands.ts";
export type { Sandbox, SandboxEvent } from "./sandbox.ts";

/** Opens another scene. The old one stays within reach of a rewind. */
function replace(sandbox: Sandbox, layout: Layout, emit: Emit<SandboxEvent>): true {
  keepMoment(sandbox);
  const { past, ticks, random } = sandbox;
  Object.assign(sandbox, open(layout, random), { past, ticks: ticks + 1 });
  keepMoment(sandbox);
  emit({ type: "opened" });
  return true;
}

function moveHand(sandbox: Sandbox, command: Command & { type: "drag" | "throw" | "release" }): boolean {
  const hand = sandbox.hands.find(({ id }) => id === command.hand);
  if (!hand) return false;
  if (command.type === "drag") {
    hand.x = command.x;
    hand.y = command.y;
    return true;
  }
  const { held } = hand;
  if (held && command.type === "throw") launch(sandbox, held.ball, command.vx, command.vy);
  else if (held) sandbox.world.setDisc(held.ball, { vx: held.vx, vy: held.vy });
  sandbox.hands = sandbox.hands.filter((other) => other !== hand);
  return true;
}

function apply(sandbox: Sandbox, command: Command, emit: Emit<SandboxEvent>): boolean {
  switch (command.type) {
    case "open":
      return replace(sandbox, layOut(command.scene, sandbox.random, command.tall), emit);
    case "load":
      return replace(sandbox, command.layout, emit);
    case "adjust":
      return adjust(sandbox, command.settings);
    case "count":
      return setCount(sandbox, command.count);
    case "step":
      tick(sandbox, emit);
      return true;
    case "rewind":
      if (!rewind(sandbox)) return false;
      emit({ type: "rewound" });
      return true;
    case "edit":
      if (!sandbox.world.has(command.ball) || sandbox.tints[command.ball] === PEG) return false;
      sandbox.world.setDisc(command.ball, command.changes);
      return true;
    case "wall":
      return drawWall(sandbox, command.line);
    case "erase":
      return erase(sandbox, { x: command.x, y: command.y }, command.reach, emit);
    case "press": {
      const { hand: id, tool, reach, x, y } = command;
      return press(sandbox, { id, tool, reach, x, y }, emit);
    }
    default:
      return moveHand(sandbox, command);
  }
}

export const rules: Rules<Setup, Sandbox, Command, SandboxEvent> = {
  id: "ball-sandbox",
  version: 1,
  setup: setupSchema,
  command: commandSchema,
  start({ mode }, seed) {
    const random = createRandom(seed);
    return open(layOut(mode, random, false), random);
  },
  apply: (sandbox, { command }, emit) => apply(sandbox, command, emit),
  clock: { stepMs: 1000 * TICK_S, step: tick },
  clone: (sandbox) => ({
    ...copyFittings(sandbox),
    world: sandbox.world.clone(),
    hands: sandbox.hands.map((hand) => ({ ...hand })),
    past: [...sandbox.past],
  }),
  status: () => ({ score: 0, over: false }),
};
