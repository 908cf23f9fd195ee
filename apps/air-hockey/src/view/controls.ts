import type { Surface } from "@carom/canvas-renderer";
import { Actions, type Binding, type Pointer, watchPointers } from "@carom/input";
import { boundKeys } from "@carom/shell";
import { move, rules } from "../rules/index.ts";
import { confine, rivalOf, SEATS, type Seat } from "../rules/table.ts";
import { KEYS } from "./bindings.ts";
import { facing, type Table } from "./table.ts";

type Way = "left" | "right" | "up" | "down";

/** A held key starts gently, for placing the mallet, and soon reaches a speed to shoot with. */
const KEY_SPEEDS = { first: 700, full: 2600 };
const KEY_RAMP_MS = 200;

/**
 * Steers a mallet by keys or a gamepad. A lone player has both sets of keys, and any gamepad. Of two, blue gets
 * the first gamepad, since red has the mouse.
 */
function steer(table: Table, surface: Surface, side: Seat): (elapsedMs: number) => void {
  const keys = boundKeys(rules.id, KEYS);
  const sets = table.shared ? [side] : SEATS;
  const bind = (way: Way): Binding => ({ keys: sets.flatMap((set) => keys[way + set].keys ?? []), pad: way });
  const bindings = { left: bind("left"), right: bind("right"), up: bind("up"), down: bind("down") };
  const actions = new Actions(bindings, {
    signal: table.signal,
    padSeat: table.shared ? rivalOf(side) : undefined,
  });
  let heldMs = 0;

  return (elapsedMs) => {
    actions.poll();
    const way = facing(
      table,
      surface.camera.directionToWorld(actions.direction("left", "right", "up", "down")),
    );
    heldMs = way.x === 0 && way.y === 0 ? 0 : heldMs + elapsedMs;
    if (heldMs === 0) return;
    const speed = KEY_SPEEDS.first + (KEY_SPEEDS.full - KEY_SPEEDS.first) * Math.min(1, heldMs / KEY_RAMP_MS);
    const reach = (speed * elapsedMs) / 1000;
    const seat = table.shared ? side : table.near;
    const { x, y } = table.targetOf(seat);
    const to = confine(seat, { x: x + way.x * reach, y: y + way.y * reach });
    table.send({ ...move(to), speed: KEY_SPEEDS.full }, { seat });
  };
}

/** Lets people move their mallets. Returns what has to be done each frame. */
export function watchControls(table: Table, surface: Surface): (elapsedMs: number) => void {
  /** The half that each finger came down in, oldest first. The oldest in a half holds its mallet. */
  const fingers = new Map<number, Seat>();

  function follow(pointer: Pointer): void {
    const side = pointer.touch ? fingers.get(pointer.id) : 0;
    if (pointer.touch && [...fingers].find(([, other]) => other === side)?.[0] !== pointer.id) return;
    table.send(move(pointer), { seat: table.shared ? side : table.near, timeStamp: pointer.timeStamp });
  }

  watchPointers(surface.canvas, {
    signal: table.signal,
    toWorld: (point) => facing(table, surface.toWorld(point)),
    down(pointer) {
      if (pointer.touch) fingers.set(pointer.id, table.shared && pointer.y < 0 ? 1 : 0);
      follow(pointer);
    },
    move: follow,
    up: ({ id }) => fingers.delete(id),
    cancel: (id) => fingers.delete(id),
  });

  const steerers = SEATS.slice(0, table.shared ? 2 : 1).map((side) => steer(table, surface, side));
  return (elapsedMs) => steerers.forEach((each) => each(elapsedMs));
}
