// The tools that work for as long as a pointer is down.
import { between, clamp, distance, type Emit, length } from "@carom/engine";
import { contains, type Handle, type Point } from "@carom/physics";
import { addBall } from "./bodies.ts";
import { hasRoom, scaleOf } from "./crowd.ts";
import { type Hand, PEG, type Sandbox, type SandboxEvent } from "./sandbox.ts";
import { drawBall } from "./scatter.ts";
import { SCENES } from "./scenes.ts";
import { EARTH } from "./settings.ts";

/** The most that a hand gives a ball, in units a second, in a box that has not grown. */
const MAX_THROW = 2400;
/** A held ball heads for the hand at the speed that would get it there in this long. */
const FOLLOW_S = 0.03;
/** A pour tries a spot for each so many balls that would fit under it, in each step. */
const POUR_SPARSENESS = 6;
const MAX_POURED = 40;
/** A field's pull beyond gravity's, in reaches a second squared. */
const FIELD = 9;
/** An attractor also slows what it holds, at this rate a second, or it would only heat the balls up. */
const FIELD_DRAG = 2.5;

const isInBox = ({ box }: Sandbox, place: Point): boolean => contains({ x: 0, y: 0, ...box }, place);

/** The ball that a throwing hand would take. Balls are small and quick, so a near miss will do. */
export function ballNear({ world, hands, tints }: Sandbox, place: Point, reach: number): Handle | undefined {
  const isFree = (ball: Handle): boolean =>
    tints[ball] !== PEG && hands.every(({ held }) => held?.ball !== ball);
  return world.discsAt(place, reach).find(isFree);
}

/** Adds one of the scene's balls at a place, or as near to it as the box's rim allows. */
function addAt(sandbox: Sandbox, { x, y }: Point, emit: Emit<SandboxEvent>): Handle {
  const { box, random, base, settings } = sandbox;
  const ball = drawBall(random, SCENES[base].stock, settings.size);
  ball.x = clamp(x, ball.radius, box.width - ball.radius);
  ball.y = clamp(y, ball.radius, box.height - ball.radius);
  const handle = addBall(sandbox, ball);
  emit({ type: "added", ball: handle });
  return handle;
}

export function press(sandbox: Sandbox, hand: Hand, emit: Emit<SandboxEvent>): boolean {
  const place = { x: hand.x, y: hand.y };
  if (sandbox.hands.some(({ id }) => id === hand.id)) return false;
  if (hand.tool === "pour" && !hasRoom(sandbox)) return false;
  if (hand.tool === "throw") {
    let ball = ballNear(sandbox, place, hand.reach);
    if (ball === undefined && isInBox(sandbox, place) && hasRoom(sandbox)) ball = addAt(sandbox, place, emit);
    if (ball === undefined) return false;
    const { vx, vy } = sandbox.world.disc(ball);
    hand.held = { ball, vx, vy };
  }
  sandbox.hands.push(hand);
  return true;
}

export function launch(sandbox: Sandbox, ball: Handle, vx: number, vy: number): void {
  const kept = Math.min(1, (MAX_THROW * scaleOf(sandbox)) / length(vx, vy));
  sandbox.world.setDisc(ball, { vx: vx * kept, vy: vy * kept });
}

/** The ball is steered, not placed, so it still meets walls and other balls. */
function carry(sandbox: Sandbox, hand: Hand, ball: Handle, seconds: number): void {
  const { box, world, settings, strings } = sandbox;
  const { x, y, radius } = world.disc(ball);
  let toX = clamp(hand.x, radius, box.width - radius);
  let toY = clamp(hand.y, radius, box.height - radius);
  const string = strings.find((each) => each.ball === ball);
  if (string) {
    const share = Math.min(1, string.length / length(toX - string.x, toY - string.y));
    toX = string.x + (toX - string.x) * share;
    toY = string.y + (toY - string.y) * share;
  }
  // The hand keeps to real time, however slowly the scene runs.
  const followS = Math.max(FOLLOW_S * settings.pace, seconds);
  launch(sandbox, ball, (toX - x) / followS, (toY - y) / followS - (EARTH * settings.gravity * seconds) / 2);
}

function applyField({ world, settings, tints }: Sandbox, hand: Hand, seconds: number): void {
  const { count, handle, x, y, vx, vy } = world.discs;
  const attracts = hand.tool === "attract";
  const gain = (attracts ? 1 : -1) * (FIELD * hand.reach + 1.5 * EARTH * settings.gravity) * seconds;
  const loss = attracts ? Math.min(1, FIELD_DRAG * seconds) : 0;
  for (let i = 0; i < count; i++) {
    const dx = hand.x - x[i];
    const dy = hand.y - y[i];
    if (dx * dx + dy * dy > hand.reach * hand.reach || tints[handle[i]] === PEG) continue;
    // The pull fades toward the middle, where its direction has no meaning.
    const pull = gain / Math.max(length(dx, dy), hand.reach / 4);
    world.nudge(handle[i], pull * dx - loss * vx[i], pull * dy - loss * vy[i]);
  }
}

/** Lets the hands hold, pull and push for a step of the world. */
export function exert(sandbox: Sandbox, seconds: number): void {
  for (const hand of sandbox.hands) {
    if (hand.held) carry(sandbox, hand, hand.held.ball, seconds);
    else if (hand.tool !== "pour") applyField(sandbox, hand, seconds);
  }
}

/** Drops new balls into the gaps under a pouring hand. */
export function pour(sandbox: Sandbox, hand: Hand, emit: Emit<SandboxEvent>): void {
  const { world, random, base, settings } = sandbox;
  const radius = SCENES[base].stock.radius[1] * settings.size;
  const tries = clamp(
    Math.floor((hand.reach * hand.reach) / (POUR_SPARSENESS * radius * radius)),
    1,
    MAX_POURED,
  );
  for (let k = 0; k < tries && hasRoom(sandbox); k++) {
    const place = {
      x: hand.x + between(random, -hand.reach, hand.reach),
      y: hand.y + between(random, -hand.reach, hand.reach),
    };
    const inReach = distance(place, hand) <= hand.reach;
    if (inReach && isInBox(sandbox, place) && world.discsAt(place, radius).length === 0)
      addAt(sandbox, place, emit);
  }
}
