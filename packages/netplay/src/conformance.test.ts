import { describe, expect, test } from "vitest";
import { createChecks } from "./conformance/checks.ts";
import { describeOnlineConformance } from "./conformance.ts";
import {
  add,
  type Game,
  player,
  realtime,
  rollingTurns,
  timedRace,
  turns,
  untimedRace,
} from "./games.fixture.ts";

for (const [id, { rules, online }] of Object.entries({
  realtime,
  turns,
  rollingTurns,
  timedRace,
  untimedRace,
}))
  describeOnlineConformance({ rules: { ...rules, id }, online }, { player, everyMs: 900 });

/** The titles of the checks that fail, one to a line, each with the first line of its message. */
async function failures(game: Game, rules: Partial<Game["rules"]>, online: Partial<Game["online"]> = {}) {
  const broken = { rules: { ...game.rules, ...rules }, online: { ...game.online, ...online } };
  const lines: string[] = [];
  for (const [title, check] of Object.entries(
    createChecks(broken, { player, everyMs: 900, limitMs: 60_000 }),
  )) {
    try {
      await check();
    } catch (error) {
      lines.push(`${title}: ${String(error).split("\n")[0]}`);
    }
  }
  return lines.join("\n");
}

describe("the suite fails", () => {
  test("rules that depend on something outside their state", async () => {
    let calls = 0;
    const start: Game["rules"]["start"] = (setup, seed) => ({
      ...turns.rules.start(setup, seed),
      steps: calls++,
    });
    expect(await failures(turns, { start })).toMatch(/through jitter.*The state that player 1 shows/);
  });

  test("a clone that shares a part, so that a prediction changes what is confirmed", async () => {
    expect(await failures(realtime, { clone: (state) => ({ ...state }) })).toMatch(
      /falls out of step.*was sent/,
    );
  });

  test("a game of turns that names no seat to move", async () => {
    expect(await failures(turns, { status: realtime.rules.status })).toMatch(/^the status names the seat/);
  });

  test("a setup that is invalid, or is not on offer", async () => {
    expect(await failures(turns, {}, { setups: [{ mode: "short" }, {}] })).toMatch(/^every setup.*mode/);
    expect(await failures(turns, {}, { setups: [{ mode: "long" }] })).toMatch(/^every setup/);
  });

  test("a race that an idle racer would hold up", async () => {
    expect(await failures(untimedRace, {}, { limitMs: undefined })).toMatch(/^a race ends.*Give `limitMs`/);
  });

  test("a codec that changes a command", async () => {
    const codec = { pack: () => 1, unpack: (packed: unknown) => packed === 1 && add(1) };
    expect(await failures(timedRace, {}, { codec })).toMatch(/^commands arrive as they were sent/);
  });

  test("a codec that throws at what it doesn't expect", async () => {
    const codec = { pack: JSON.stringify, unpack: (packed: unknown): unknown => JSON.parse(String(packed)) };
    expect(await failures(turns, {}, { codec })).toMatch(/^the codec takes any value/);
  });

  test("a game that its scripted players can't finish", async () => {
    const status = () => ({ score: 0, over: false });
    expect(await failures(realtime, { status })).toMatch(/^through jitter.*must finish the match.*$/);
  });
});
