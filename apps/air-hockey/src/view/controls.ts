import type { Surface } from "@carom/canvas-renderer";
import { Actions, type Binding, type Pointer, watchPointers } from "@carom/input";
import type { Stage } from "@carom/shell";
import { type Command, type Match, move, type Setup } from "../rules/index.ts";
import { confine, type Seat } from "../rules/table.ts";

type Way = "left" | "right" | "up" | "down";

const KEYS: readonly Record<Way, string>[] = [
  { left: "KeyA", right: "KeyD", up: "KeyW", down: "KeyS" },
  { left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown" },
];

/** A held key starts gently, for placing the mallet, and soon reaches a speed to shoot with. */
const KEY_SPEEDS = { first: 700, full: 2600 };
const KEY_RAMP_MS = 200;

/** Steers a mallet by keys or a gamepad. A lone player has both sets of keys, and any gamepad. */
function steer(
  stage: Stage<Setup, Match, Command>,
  surface: Surface,
  seat: Seat,
  alone: boolean,
): (elapsedMs: number) => void {
  const sets = alone ? KEYS : [KEYS[seat]];
  const bind = (way: Way): Binding => ({ keys: sets.map((keys) => keys[way]), pad: way });
  const bindings = { left: bind("left"), right: bind("right"), up: bind("up"), down: bind("down") };
  const actions = new Actions(bindings, { signal: stage.signal, padSeat: alone ? undefined : seat });
  let heldMs = 0;

  return (elapsedMs) => {
    actions.poll();
    const way = surface.camera.directionToWorld(actions.direction("left", "right", "up", "down"));
    heldMs = way.x === 0 && way.y === 0 ? 0 : heldMs + elapsedMs;
    if (heldMs === 0) return;
    const speed = KEY_SPEEDS.first + (KEY_SPEEDS.full - KEY_SPEEDS.first) * Math.min(1, heldMs / KEY_RAMP_MS);
    const reach = (speed * elapsedMs) / 1000;
    const { x, y } = stage.state.mallets[seat].target;
    const to = confine(seat, { x: x + way.x * reach, y: y + way.y * reach });
    stage.send({ ...move(to), speed: KEY_SPEEDS.full }, { seat });
  };
}

/** Lets people move their mallets. Returns what has to be done each frame. */
export function watchControls(
  stage: Stage<Setup, Match, Command>,
  surface: Surface,
): (elapsedMs: number) => void {
  const alone = stage.setup.mode === "computer";
  /** By seat: a finger keeps the mallet of the half that it came down in. */
  const fingers: (number | undefined)[] = [undefined, undefined];

  function follow(pointer: Pointer): void {
    const seat = pointer.touch ? fingers.indexOf(pointer.id) : 0;
    if (seat >= 0) stage.send(move(pointer), { seat, timeStamp: pointer.timeStamp });
  }

  function lift(id: number): void {
    if (fingers.includes(id)) fingers[fingers.indexOf(id)] = undefined;
  }

  watchPointers(surface.canvas, {
    signal: stage.signal,
    toWorld: surface.toWorld,
    down(pointer) {
      if (pointer.touch) fingers[alone || pointer.y >= 0 ? 0 : 1] ??= pointer.id;
      follow(pointer);
    },
    move: follow,
    up: ({ id }) => lift(id),
    cancel: lift,
  });

  const seats: Seat[] = alone ? [0] : [0, 1];
  const steerers = seats.map((seat) => steer(stage, surface, seat, alone));
  return (elapsedMs) => steerers.forEach((each) => each(elapsedMs));
}
