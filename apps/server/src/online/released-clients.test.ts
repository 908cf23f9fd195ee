// The first release's tests of rooms, through hockey's deprecated exports. `takeSeat` and `ask` speak protocol 1.1.
// oxlint-disable typescript/no-deprecated -- they are what is tested
import { randomBytes } from "node:crypto";
import { Connection, listRooms, takeSeat } from "@carom/air-hockey/client";
import { PROTOCOL, type Report } from "@carom/air-hockey/online";
import * as v from "valibot";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../server.fixture.ts";
import { playersOf } from "./players.fixture.ts";

const { base, post, stop } = await serve({
  returnMs: 2500,
  resumeCountdownMs: 50,
  roomsPerAddress: 4,
  requestsPerMinute: 700,
  proxies: 1,
});
const until = (check: () => void | Promise<void>) => vi.waitFor(check, { timeout: 30_000, interval: 10 });
const newKey = () => randomBytes(16).toString("hex");
let addresses = 0;

/** Each request comes from a new address, unless it names one. */
const ask = (request: object, address = `10.0.0.${++addresses}`) =>
  post("api/rooms", { protocol: PROTOCOL, key: newKey(), ...request }, { "x-forwarded-for": address });
const codeOf = async (request: object) =>
  v.parse(v.object({ code: v.string() }), await (await ask(request)).json()).code;
const listed = async () => (await fetch(new URL("api/rooms", base))).text();

async function sit(code: string, key = newKey(), password = "") {
  const connection = new Connection({ base, code, key });
  onTestFinished(() => connection.leave());
  await connection.join(password);
  await until(() => expect(connection.line.state).not.toBe("joining"));
  return connection;
}

/** A client that does as it likes. */
async function sitRaw(code: string, key = newKey()) {
  const room = await takeSeat(base, code, key);
  room.onMessage("*", () => {});
  return room;
}

async function host(request = {}) {
  const key = newKey();
  const code = await codeOf({ type: "create", key, ...request });
  return { code, key, red: await sit(code, key) };
}

const standingOf = ({ line }: Connection) => line.standing;

test("a room is listed until it is full, when its match starts and a third is turned away", async () => {
  const { code, red } = await host({ title: "  <i>Friday</i> " });
  expect(await listed()).toContain(JSON.stringify({ code, title: "<i>Friday</i>", locked: false }));
  const blue = await sit(` ${code.toLowerCase()}`);
  await until(() =>
    expect([red, blue].map(standingOf)).toMatchObject([0, 1].map((seat) => ({ phase: "playing", seat }))),
  );
  expect(await listed()).not.toContain(code);
  expect((await sit(code)).line).toMatchObject({
    state: "ended",
    failure: { code: "full" },
    fault: "Both seats in this room are taken.",
  });
  await expect(sitRaw(code)).rejects.toThrow("Both seats in this room are taken.");
});

test("an untitled room is marked as such, so that a client can translate its title", async () => {
  const { code, red } = await host();
  const untitled = { title: `Room ${code}`, defaultTitle: "room-code" };
  expect(standingOf(red)).toMatchObject(untitled);
  expect(await listRooms(base)).toContainEqual({ code, locked: false, ...untitled });
});

test("a room with a password is locked until it is given", async () => {
  const { code, red } = await host({ password: "Sesame" });
  expect((await listed()) + JSON.stringify(red.line)).not.toContain("Sesame");
  const blue = await sit(code);
  expect(blue.line).toEqual({ state: "locked" });
  await expect(takeSeat(base, code, newKey(), "sesame")).rejects.toMatchObject({ reason: "password" });
  await blue.join("Sesame ");
  await until(() => expect(standingOf(blue)?.phase).toBe("playing"));
});

test("those who ask for a quick match at once are paired", async () => {
  const codes = await Promise.all([1, 2, 3, 4].map(() => codeOf({ type: "quick" })));
  expect(codes.map((code) => codes.filter((other) => other === code).length)).toEqual([2, 2, 2, 2]);
});

test("a drop pauses the match, the same key resumes it, and staying away forfeits it", async () => {
  const { code, red } = await host();
  const key = newKey();
  const dropping = await sitRaw(code, key);
  await until(() => expect(standingOf(red)?.phase).toBe("playing"));
  dropping.connection.close();
  await until(() => expect(standingOf(red)).toMatchObject({ phase: "paused", rivalHere: false }));
  const back = await sitRaw(code, key);
  await until(() => expect(standingOf(red)?.phase).toBe("playing"));
  back.connection.close();
  await until(() => expect(standingOf(red)).toMatchObject({ phase: "over", winner: 0, forfeit: true }));

  red.rematch();
  await until(async () => expect(await listed()).toContain(code));
});

test("a seat is taken up again while its old socket is still open", async () => {
  const { code, key, red } = await host();
  const blue = await sit(code);
  const again = await sit(code, key);
  await until(() => expect(red.line.fault).toContain("another tab"));
  expect(red.line.failure?.code).toBe("taken-over");
  await until(() =>
    expect([again, blue].map(standingOf)).toMatchObject([
      { seat: 0, phase: "playing" },
      { phase: "playing" },
    ]),
  );
});

test("leaving forfeits at once, and an empty room goes away", async () => {
  const { code, red } = await host();
  const blue = await sit(code);
  red.leave();
  await until(() => expect(standingOf(blue)).toMatchObject({ phase: "over", winner: 1, forfeit: true }));
  blue.leave();
  await until(async () => expect((await ask({ type: "join", code })).status).toBe(404));
});

test("a wild move is clamped, a malformed one ignored, and a move reaches a client of either protocol", async () => {
  const { code, red } = await host();
  const wild = await sitRaw(code);
  await until(() => expect(standingOf(red)?.phase).toBe("playing"));
  const reports: Report[] = [];
  wild.onMessage("report", (report: Report) => reports.push(report));
  for (const move of [null, "up", [1, 2], [0, Number.NaN, 0, 1], [0, 0.5, 0, 1], [1e15, 9e9, 9e9, 9e9]])
    wild.send("move", move);
  await until(() => {
    const { world, mallets } = red.predictor!.confirmed;
    expect(world.disc(mallets[1].disc)).toMatchObject({ x: 472, y: -48 });
  });
  await until(() => expect(reports.flatMap(([, , rulings]) => rulings)).toHaveLength(1));
  await wild.leave();
  await until(() => expect(standingOf(red)).toMatchObject({ phase: "over", winner: 0, forfeit: true }));
});

test("an old client is turned away from a table that it doesn't know, and keeps its room on the standard one", async () => {
  const { code, client } = await playersOf(base).host();
  const [FIRST_TO_TEN, TWO_PUCKS] = [1, 2];
  const expectSetup = (index: number) => until(() => expect(client.view.room?.setupIndex).toBe(index));
  client.request({ type: "setup", index: TWO_PUCKS });
  await expectSetup(TWO_PUCKS);
  expect(await (await ask({ type: "join", code })).json()).toMatchObject({ reason: "outdated" });

  client.request({ type: "setup", index: FIRST_TO_TEN });
  await expectSetup(FIRST_TO_TEN);
  const old = await sitRaw(code);
  client.request({ type: "setup", index: TWO_PUCKS });
  client.request({ type: "ready", isReady: true });
  await until(() => expect(client.view.room?.match).toBeDefined());
  await expectSetup(FIRST_TO_TEN);
  await old.leave();
});

test("bad requests, old clients and too many rooms are refused with the reason", async () => {
  const answers = [
    await post("api/rooms", "{"),
    await ask({ type: "create", title: "x".repeat(41) }),
    await ask({ type: "create", title: "x".repeat(5000) }),
    await ask({ type: "quick", protocol: "0.0" }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 413, 409]);
  expect(await answers[3].text()).toContain("Reload to update");
  const made = await Promise.all([1, 2, 3, 4, 5].map(() => ask({ type: "create" }, "10.8.8.8")));
  expect(made.filter(({ status }) => status === 429)).toHaveLength(1);
  expect(await (await ask({ type: "create" }, "10.8.8.8")).text()).toContain(
    "Your network has as many rooms",
  );
});

test("a player over their limit leaves the neighbours alone, and no limit keeps anyone from their seat", async () => {
  const { code, key } = await host();
  const address = "10.7.7.7";
  async function poll(times: number, player: string) {
    const answers = [];
    for (let k = 0; k < times; k++) {
      const headers = { "x-forwarded-for": address, "carom-key": player };
      answers.push(await (await fetch(`${base}api/rooms`, { headers })).text());
    }
    return answers.filter((answer) => !answer.startsWith("["));
  }
  // Making the room was their first request.
  expect(await poll(649, key)).toEqual(Array(50).fill(expect.stringContaining("You have sent over 600")));
  expect(await poll(102, newKey())).toEqual([expect.stringContaining("Your network has sent over 700")]);
  expect((await ask({ type: "join", code }, address)).status).toBe(429);
  expect(await (await ask({ type: "join", code, key }, address)).json()).toMatchObject({ roomId: code });
});

test("the players of a server that shuts down wait for it to come back", async () => {
  const { red } = await host();
  await stop();
  await until(() => expect(red.line.state).toBe("lost"));
});
