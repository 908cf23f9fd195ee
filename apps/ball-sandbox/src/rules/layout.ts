// A scene as plain data: built-in scenes produce it, and files, saves and links store it.
import { length, rangeSchema } from "@carom/engine";
import * as v from "valibot";
import { MAX_GAS_BALLS, MAX_PILE_BALLS, maxBallsFor, settingsSchema } from "./settings.ts";

export const SCENE_IDS = [
  "classic",
  "cradle",
  "billiards",
  "gas",
  "mixing",
  "brownian",
  "galton",
  "hourglass",
  "pi",
] as const;
export type SceneId = (typeof SCENE_IDS)[number];

/** A ball's colour, as an index into the view's palette. */
export const TINT = { teal: 0, orange: 1, yellow: 2, mint: 3, paper: 4, blue: 5, red: 6, ink: 7 } as const;
export const MAX_WALLS = 2000;
export const MAX_NAME_LENGTH = 60;
export const MASS_RANGE = [0.001, 1e9] as const;

const MAX_SIDE = 1e6;
const MAX_PEGS_OR_STRINGS = 1000;
/** Limits on a step's work, far above what play can bring about. A cell is four median radii wide. */
const MAX_IN_CELL = 100;
const MAX_CELLS_COVERED = 2e6;
/** A bullet crosses this many cells in a second. */
const BULLET_CELLS = 1000;
const MAX_BULLETS = 50;

const coordinateSchema = rangeSchema(0, MAX_SIDE);
const sizeSchema = rangeSchema(0.01, MAX_SIDE);
const velocitySchema = v.optional(rangeSchema(-1e12, 1e12), 0);
const integerUpTo = (max: number): v.GenericSchema<number> => v.pipe(rangeSchema(0, max), v.integer());
const ballIndexSchema = integerUpTo(MAX_GAS_BALLS);

/** A list whose length is checked before its items, so that a huge one is refused at once. */
function listOf<Item>(item: v.GenericSchema<unknown, Item>, max: number): v.GenericSchema<unknown, Item[]> {
  const tooMany = `There may be at most ${max}`;
  return v.optional(v.pipe(v.array(v.unknown()), v.maxLength(max, tooMany), v.array(item)), []);
}

const ballSchema = v.object({
  x: coordinateSchema,
  y: coordinateSchema,
  vx: velocitySchema,
  vy: velocitySchema,
  spin: velocitySchema,
  radius: sizeSchema,
  mass: rangeSchema(...MASS_RANGE),
  tint: v.optional(integerUpTo(TINT.ink), 0),
});

const shapeSchema = v.object({
  name: v.pipe(v.string(), v.trim(), v.maxLength(MAX_NAME_LENGTH)),
  /** The built-in scene that it started from, which supplies the template for new balls. */
  base: v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(SCENE_IDS)),
  box: v.object({ width: rangeSchema(100, MAX_SIDE), height: rangeSchema(100, MAX_SIDE) }),
  settings: settingsSchema,
  balls: listOf(ballSchema, MAX_GAS_BALLS),
  walls: listOf(
    v.object({ x1: coordinateSchema, y1: coordinateSchema, x2: coordinateSchema, y2: coordinateSchema }),
    MAX_WALLS,
  ),
  pegs: listOf(
    v.object({ x: coordinateSchema, y: coordinateSchema, radius: sizeSchema }),
    MAX_PEGS_OR_STRINGS,
  ),
  /** Strings and counters refer to balls by their index in `balls`. */
  strings: listOf(
    v.object({ ball: ballIndexSchema, x: coordinateSchema, y: coordinateSchema, length: sizeSchema }),
    MAX_PEGS_OR_STRINGS,
  ),
  counters: listOf(
    v.object({ light: ballIndexSchema, heavy: ballIndexSchema, count: integerUpTo(1e15), done: v.boolean() }),
    10,
  ),
});

export type Layout = v.InferOutput<typeof shapeSchema>;
export type Ball = Layout["balls"][number];
export type Wall = Layout["walls"][number];
export type LayoutContents = Pick<Layout, "balls" | "walls" | "pegs" | "strings" | "counters">;

function crowdingOf({ balls, pegs, walls }: Layout): string | undefined {
  const discs = [...balls, ...pegs];
  if (discs.length === 0) return undefined;
  const cell = 4 * Float64Array.from(discs, ({ radius }) => radius).sort()[discs.length >> 1];
  let covered = 0;
  for (const { radius } of discs) covered += (4 * radius * radius) / (cell * cell);
  for (const { x1, y1, x2, y2 } of walls) covered += length(x2 - x1, y2 - y1) / cell;
  if (covered > MAX_CELLS_COVERED) return "Its largest balls or walls are too large beside its smallest";
  if (balls.filter(({ vx, vy }) => length(vx, vy) > BULLET_CELLS * cell).length > MAX_BULLETS) {
    return `Over ${MAX_BULLETS} balls are faster than ${Math.floor(BULLET_CELLS * cell)}, too fast for their size`;
  }

  const inCell = new Map<number, number>();
  for (const { x, y, radius } of discs) {
    const reach = Math.floor(radius / cell);
    for (let row = -reach; row <= reach; row++) {
      for (let column = -reach; column <= reach; column++) {
        const key = Math.floor(x / cell) + column + 100 * MAX_SIDE * (Math.floor(y / cell) + row);
        const count = (inCell.get(key) ?? 0) + 1;
        if (count > MAX_IN_CELL) return `Over ${MAX_IN_CELL} balls lie on top of each other at ${x}, ${y}`;
        inCell.set(key, count);
      }
    }
  }
  return undefined;
}

/** What is wrong between a layout's parts, if anything. */
function flawOf(layout: Layout): string | undefined {
  const { box, balls, settings, strings, counters } = layout;
  if (balls.length > maxBallsFor(settings)) {
    return `With gravity, friction or soft bounces there may be at most ${MAX_PILE_BALLS} balls`;
  }
  const stray = balls.findIndex(({ x, y }) => x > box.width || y > box.height);
  if (stray >= 0) return `Ball ${stray} lies outside the box`;
  if (strings.some(({ x, y }) => x > box.width || y > box.height)) return "A string hangs outside the box";
  const named = [
    ...strings.map(({ ball }) => ball),
    ...counters.flatMap(({ light, heavy }) => [light, heavy]),
  ];
  const missing = named.find((ball) => ball >= balls.length);
  if (missing !== undefined) return `A string or a counter names ball ${missing}, which is not there`;
  return crowdingOf(layout);
}

export const layoutSchema: v.GenericSchema<unknown, Layout> = v.pipe(
  shapeSchema,
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues ? flawOf(dataset.value) : undefined;
    if (message !== undefined) addIssue({ message });
  }),
);
