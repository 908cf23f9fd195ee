import type { Surface } from "@carom/canvas-renderer";
import { Actions, type Binding, type Pointer, watchPointers } from "@carom/input";
import { boundKeys } from "@carom/shell";
import { move } from "../rules/commands.ts";
import { matchRules } from "../rules/match-rules.ts";
import { clampToHalf, rivalOf, SEATS, type Seat } from "../rules/table.ts";
import { defaultKeys } from "./bindings.ts";
import { type MatchSource, orientToNearSeat } from "./match-source.ts";

type Direction = "left" | "right" | "up" | "down";

/** A held key starts slowly, for positioning the mallet, and ramps up to a speed to shoot with. */
const KEY_SPEEDS = { initial: 700, full: 2600 };
const KEY_RAMP_MS = 200;

/**
 * Moves a mallet by keys or a gamepad, and returns the function to call each frame. A single player has both sets
 * of keys, and any gamepad. With two players, blue gets the first gamepad, since red has the mouse.
 */
function createKeyControl(source: MatchSource, surface: Surface, side: Seat): (elapsedMs: number) => void {
  const keys = boundKeys(matchRules.id, defaultKeys());
  const keySets = source.isSharedScreen ? [side] : SEATS;
  const bind = (direction: Direction): Binding => ({
    keys: keySets.flatMap((set) => keys[direction + set].keys ?? []),
    pad: direction,
  });
  const bindings = { left: bind("left"), right: bind("right"), up: bind("up"), down: bind("down") };
  const actions = new Actions(bindings, {
    signal: source.signal,
    padSeat: source.isSharedScreen ? rivalOf(side) : undefined,
  });
  let heldMs = 0;

  return (elapsedMs) => {
    actions.poll();
    const direction = orientToNearSeat(
      source,
      surface.camera.directionToWorld(actions.direction("left", "right", "up", "down")),
    );
    heldMs = direction.x === 0 && direction.y === 0 ? 0 : heldMs + elapsedMs;
    if (heldMs === 0) return;
    const speed =
      KEY_SPEEDS.initial + (KEY_SPEEDS.full - KEY_SPEEDS.initial) * Math.min(1, heldMs / KEY_RAMP_MS);
    const travel = (speed * elapsedMs) / 1000;
    const seat = source.isSharedScreen ? side : source.nearSeat;
    const { x, y } = source.targetOf(seat);
    const to = clampToHalf(seat, { x: x + direction.x * travel, y: y + direction.y * travel });
    source.send({ ...move(to), speed: KEY_SPEEDS.full }, { seat });
  };
}

/** Listens to all input devices. Returns the function to call each frame. */
export function watchControls(source: MatchSource, surface: Surface): (elapsedMs: number) => void {
  /** By pointer id, the half that each finger came down in, oldest first. The oldest in a half moves its mallet. */
  const fingers = new Map<number, Seat>();

  function moveToPointer(pointer: Pointer): void {
    const side = pointer.touch ? fingers.get(pointer.id) : 0;
    if (pointer.touch && [...fingers].find(([, other]) => other === side)?.[0] !== pointer.id) return;
    source.send(move(pointer), {
      seat: source.isSharedScreen ? side : source.nearSeat,
      timeStamp: pointer.timeStamp,
    });
  }

  watchPointers(surface.canvas, {
    signal: source.signal,
    toWorld: (point) => orientToNearSeat(source, surface.toWorld(point)),
    down(pointer) {
      if (pointer.touch) fingers.set(pointer.id, source.isSharedScreen && pointer.y < 0 ? 1 : 0);
      moveToPointer(pointer);
    },
    move: moveToPointer,
    up: ({ id }) => fingers.delete(id),
    cancel: (id) => fingers.delete(id),
  });

  const keyControls = SEATS.slice(0, source.isSharedScreen ? 2 : 1).map((side) =>
    createKeyControl(source, surface, side),
  );
  return (elapsedMs) => keyControls.forEach((update) => update(elapsedMs));
}
