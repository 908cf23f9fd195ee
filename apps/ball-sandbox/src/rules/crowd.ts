// How many balls there are, how large, and the box that grows to hold them.
import { clamp } from "@carom/engine";
import type { Circle } from "@carom/physics";
import { addBall, addRim, addWall, removeDiscs, wallsOf } from "./bodies.ts";
import { ballCount, ballsOf, PEG, type Sandbox } from "./sandbox.ts";
import { scatter } from "./scatter.ts";
import { SCENES } from "./scenes.ts";
import { mostBalls, type Settings } from "./settings.ts";

/** The share of the floor that balls of size 1 cover before the box grows. */
const ROOMY = 0.25;
/** The share that balls of any size may cover. Much above it, a gas jams. */
const FULL = 0.6;
/** A scene's source holds this many times its `room` when it is brim-full. */
const BRIM = 1.6;

function coveredArea({ world, tints }: Sandbox): number {
  const { count, handle, radius } = world.discs;
  let area = 0;
  for (let i = 0; i < count; i++) if (tints[handle[i]] !== PEG) area += Math.PI * radius[i] * radius[i];
  return area;
}

/** How many times wider the box is than its scene made it. */
export function scaleOf({ box, base }: Sandbox): number {
  const made = SCENES[base].box;
  return Math.sqrt((box.width * box.height) / (made.width * made.height));
}

export function hasRoom(sandbox: Sandbox): boolean {
  const { box, settings } = sandbox;
  return ballCount(sandbox) < mostBalls(settings) && coveredArea(sandbox) < FULL * box.width * box.height;
}

/** Stretches the whole scene about its corner. Balls keep their size and speed. */
function stretch(sandbox: Sandbox, by: number): void {
  const { world, tints, box } = sandbox;
  const walls = wallsOf(sandbox);
  for (const wall of world.walls.handle.slice(0, world.walls.count)) world.remove(wall);
  sandbox.box = { width: box.width * by, height: box.height * by };
  sandbox.growth *= by;
  addRim(sandbox);
  for (const { x1, y1, x2, y2 } of walls) {
    addWall(sandbox, { x1: x1 * by, y1: y1 * by, x2: x2 * by, y2: y2 * by });
  }
  const { count, handle, x, y, radius } = world.discs;
  for (let i = 0; i < count; i++) {
    const grown = tints[handle[i]] === PEG ? radius[i] * by : radius[i];
    world.setDisc(handle[i], { x: x[i] * by, y: y[i] * by, radius: grown });
  }
  sandbox.strings = sandbox.strings.map((string) => ({
    ball: string.ball,
    x: string.x * by,
    y: string.y * by,
    length: string.length * by,
  }));
}

/** Sizes the box for its balls and `more` area of them: if `growing`, only up, and else only back down. */
function fitBox(sandbox: Sandbox, growing: boolean, more = 0): void {
  const { box, source } = SCENES[sandbox.base];
  const { size } = sandbox.settings;
  const floor = box.width * box.height;
  const area = coveredArea(sandbox) + more;
  const needed = source
    ? area / (BRIM * source.room)
    : Math.max(area / (size * size * ROOMY * floor), area / (FULL * floor));
  const wanted = Math.sqrt(needed) / scaleOf(sandbox);
  const by = growing ? Math.max(1, wanted) : clamp(wanted, 1 / sandbox.growth, 1);
  if (Math.abs(by - 1) > 0.01) stretch(sandbox, by);
}

function addCrowd(sandbox: Sandbox, count: number): void {
  const { stock, source } = SCENES[sandbox.base];
  const { size } = sandbox.settings;
  const [low, high] = stock.radius;
  fitBox(sandbox, true, (count * Math.PI * size * size * (low * low + low * high + high * high)) / 3);

  const scale = scaleOf(sandbox);
  const area = source
    ? { x: source.x * scale, y: source.y * scale, width: source.width * scale, height: source.height * scale }
    : { x: 0, y: 0, ...sandbox.box };
  const { x, y, radius, count: present } = sandbox.world.discs;
  const among = Array.from({ length: present }, (_, i): Circle => ({ x: x[i], y: y[i], radius: radius[i] }));
  for (const ball of scatter(sandbox.random, { stock, count, area, size, among })) addBall(sandbox, ball);
}

/** Adds balls, or takes the newest out. */
export function setCount(sandbox: Sandbox, count: number): boolean {
  const more = count - ballCount(sandbox);
  if (more === 0 || count > mostBalls(sandbox.settings)) return false;
  if (more > 0) {
    addCrowd(sandbox, more);
  } else {
    removeDiscs(sandbox, ballsOf(sandbox).slice(count));
    fitBox(sandbox, false);
  }
  return true;
}

export function adjust(sandbox: Sandbox, changes: Partial<Settings>): boolean {
  const before = sandbox.settings;
  const settings = { ...before, ...changes };
  if (ballCount(sandbox) > mostBalls(settings)) return false;
  sandbox.settings = settings;

  const { restitution, friction } = settings;
  const by = settings.size / before.size;
  if (by === 1 && restitution === before.restitution && friction === before.friction) return true;
  const { world, tints } = sandbox;
  const { count, handle, radius } = world.discs;
  for (let i = 0; i < count; i++) {
    if (tints[handle[i]] !== PEG) world.setDisc(handle[i], { restitution, friction, radius: radius[i] * by });
  }
  if (by !== 1) fitBox(sandbox, by > 1);
  return true;
}
