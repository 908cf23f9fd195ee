import { distance, Session } from "@carom/engine";
import { expect, test } from "vitest";
import { goalsOf } from "./goals.ts";
import { BASELINE_BOTS, computerAtLevel, playBotMatch } from "./rules/bot-match.fixture.ts";
import { createComputer, move, rules, SKILLS } from "./rules/index.ts";
import { TABLE_IDS, type TableId } from "./rules/setup.ts";
import { BUMPER_RADIUS, MALLET_RADIUS } from "./rules/table.ts";

/** A match just after its serve, with both mallets in a corner. */
function start(table?: TableId) {
  const session = new Session(rules, { mode: "two-players", table }, 1);
  session.send(move({ x: 470, y: 700 }), 0);
  session.send(move({ x: 470, y: -700 }), 1);
  session.advanceTo(3010);
  return { session, match: session.state, wait: (ms: number) => session.advanceTo(session.now + ms) };
}

test.each([
  [undefined, [0, 0]],
  ["wide-red-goal", [0, 1]],
  ["wide-blue-goal", [1, 0]],
] as const)("on the table %s, shots 190 mm off centre score %j", (table, goals) => {
  const scored = [-1, 1].map((direction, seat) => {
    const { match, wait } = start(table);
    match.world.setDisc(match.puck!, { x: -190, y: 500 * direction, vy: 2000 * direction });
    wait(400);
    return match.goals[seat];
  });
  expect(scored).toEqual(goals);
});

test("two pucks are served to a half each, and play goes on with one while the other comes back", () => {
  const { match, wait } = start("two-pucks");
  const second = match.second!.puck!;
  expect([match.puck!, second].map((puck) => Math.sign(match.world.disc(puck).y))).toEqual([1, -1]);
  match.world.setDisc(second, { x: 0, vy: -3000 });
  wait(400);
  expect([match.goals, match.second!.puck, match.puck === null]).toEqual([[1, 0], null, false]);
  wait(1500);
  expect(match.world.disc(match.second!.puck!).y).toBeLessThan(0);
});

test("two pucks that go in at once can't make both sides win", () => {
  const { session, match, wait } = start("two-pucks");
  match.goals = [6, 6];
  match.world.setDisc(match.puck!, { x: 0, y: 800, vy: 3000 });
  match.world.setDisc(match.second!.puck!, { x: 0, y: -800, vy: -3000 });
  wait(500);
  expect([session.status.over, match.goals[0] + match.goals[1]]).toEqual([true, 13]);
});

test("a bumper sends the puck back, and a mallet slides round it", () => {
  const { session, match, wait } = start("bumpers");
  const [, bumper] = match.table!.bumpers;
  match.world.setDisc(match.puck!, { x: bumper.x, y: -300, vy: 1000 });
  wait(400);
  expect(match.world.disc(match.puck!).vy).toBeLessThan(-700);
  for (let x = 470; x > -470; x -= 20) {
    session.send(move({ x, y: 0 }));
    wait(20);
    const mallet = match.world.disc(match.mallets[0].disc);
    expect(distance(mallet, bumper)).toBeGreaterThan(BUMPER_RADIUS + MALLET_RADIUS - 0.01);
  }
  expect(match.world.disc(match.mallets[0].disc).x).toBeLessThan(-400);
});

test.each(TABLE_IDS)("on the table %s, Ace beats Rookie and a still mallet from either seat", (table) => {
  for (const [seed, rival] of [computerAtLevel(1), BASELINE_BOTS["a still mallet"]].entries())
    expect(playBotMatch(computerAtLevel(4), rival, seed, table)).toMatchObject({ over: true, won: true });
});

test("with two pucks, the computer plays both", () => {
  const struck = new Set<boolean>();
  const session = new Session(rules, { mode: "computer", table: "two-pucks" }, 1, {
    bots: [createComputer(0, 1, SKILLS[2]), createComputer(1, 1, SKILLS[2])],
    onEvent: (event) => event.type === "hit" && event.seat === 1 && struck.add(Boolean(event.isSecond)),
  });
  session.advanceTo(15_000);
  expect(struck.size).toBe(2);
});

test.each([undefined, "two-pucks"] as const)(
  "on the table %s, the goals of a recording have their times, scores and origins",
  (table) => {
    const times: number[] = [];
    const session: Session<unknown, unknown, unknown, { type: string }> = new Session(
      rules,
      { mode: "computer", table },
      1,
      {
        bots: [createComputer(0, 1, SKILLS[3]), createComputer(1, 1, SKILLS[1])],
        onEvent: ({ type }) => type === "goal" && times.push(session.now),
      },
    );
    session.advanceTo(600_000);
    const goals = goalsOf(session.recording());
    goals.forEach(({ ms }, k) => expect(Math.abs(ms - times[k])).toBeLessThanOrEqual(5));
    expect([goals.length, goals.at(-1)!.goals[0]]).toEqual([times.length, 7]);
    for (const { seat, path, isOwnGoal } of goals)
      expect(isOwnGoal || path[0].y * (seat === 0 ? 1 : -1) > -40).toBe(true);
  },
);
