import { type Random, randomIntBelow } from "@carom/engine";
import { describeConformance } from "@carom/engine/conformance";
import { describeOnlineConformance } from "@carom/netplay/conformance";
import { type RANKED_MODES, SKILL_MODES } from "./boards.ts";
import golden from "./golden.json";
import { type Command, type DrillState, online, positionAt, rules } from "./index.ts";
import { isOver } from "./state.ts";

const shoot = (x: number, y: number): Command => ({ type: "shoot", x, y });

/** Aims at the oldest target as it was in a recent frame, and lands on any ring or just outside. */
function player({ targets, plan, nowMs, device, trigger }: DrillState, random: Random): Command | undefined {
  const target = targets.at(0);
  if (!target) return undefined;
  if ((device === "touch" || trigger?.isHeld) && randomIntBelow(random, 12) === 0) return { type: "lift" };
  const seen = nowMs - randomIntBelow(random, 30);
  const { x, y } = positionAt(target, seen);
  const type = plan.scoring === "time on target" || trigger?.isHeld ? "aim" : "shoot";
  return {
    type,
    x: Math.round(x) + randomIntBelow(random, Math.ceil(1.2 * target.radius)),
    y: Math.round(y),
    seen,
  };
}

/** Each drill's time between commands, slow enough to keep its recording small. */
const EVERY_MS: Record<(typeof RANKED_MODES)[number], number> = {
  survival: 900,
  grid: 2500,
  daily: 2700,
  flick: 2000,
  precision: 1700,
  tracking: 700,
  reaction: 430,
  fitts: 600,
};

describeConformance(rules, {
  setup: { mode: "survival" },
  player,
  everyMs: 450,
  limitMs: 120_000,
  illegal: () => ({ seat: 1, command: shoot(0, 0) }),
  illegalCases: {
    "a shot on target while tracking": {
      setup: { mode: "tracking" },
      command({ targets, nowMs }) {
        const place = targets.length > 0 ? positionAt(targets[0], nowMs) : undefined;
        return place && shoot(Math.round(place.x), Math.round(place.y));
      },
    },
    "a hit on one of the targets that ended the run": {
      command: (drill) => (isOver(drill) ? shoot(drill.targets[0].x, drill.targets[0].y) : undefined),
    },
  },
  ranked: [
    ...Object.entries(EVERY_MS).flatMap(([mode, everyMs]) =>
      ["mouse", "touch"].map((device) => ({ setup: { mode, device, day: "2026-12-25" }, everyMs })),
    ),
    ...SKILL_MODES.map((mode) => ({ setup: { mode }, everyMs: 1500 })),
    ...[
      { fire: "click", health: 2 },
      { fire: "held", spread: 360, strafe: "sudden" },
    ].map((room) => ({
      setup: { mode: "custom", name: "Mine", lifetime: 4, room },
      everyMs: 1500,
    })),
  ],
  golden,
});

describeOnlineConformance({ rules, online }, { player: (drill, _, random) => player(drill, random) });
