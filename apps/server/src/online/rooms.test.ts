import { randomBytes } from "node:crypto";
import { Connection, listRooms, takeSeat } from "@carom/air-hockey/client";
import { PROTOCOL, type Report } from "@carom/air-hockey/online";
import { matchMaker } from "@colyseus/core";
import * as v from "valibot";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../server.fixture.ts";

const { base, post, stop } = await serve({
  returnMs: 2500,
  resumeCountdownMs: 50,
  roomsPerAddress: 4,
  wrongPasswordsPerMinute: 7,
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
const reasonOf = async (answer: Promise<Response>) =>
  v.parse(v.object({ reason: v.optional(v.string()) }), await (await answer).json()).reason;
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
});

test("an untitled room is marked as such, so that a client can translate its title", async () => {
  const { code, red } = await host();
  const untitled = { title: `Room ${code}`, defaultTitle: "room-code" };
  expect(standingOf(red)).toMatchObject(untitled);
  expect(await listRooms(base)).toContainEqual({ code, locked: false, ...untitled });
});

test("a password is checked on the server, is never given out, and can't be guessed at length", async () => {
  const { code, red } = await host({ password: "Sesame" });
  expect((await listed()) + JSON.stringify(red.line)).not.toContain("Sesame");
  expect((await sit(code)).line).toEqual({ state: "locked" });
  const guess = async (key: string, passwords: string[]) => {
    const reasons = [];
    for (const password of passwords)
      reasons.push(await reasonOf(ask({ type: "join", code, key, password }, "10.9.9.9")));
    return reasons;
  };
  expect(await guess(newKey(), [..."12345".split(""), "Sesame"])).toEqual([
    ...Array<string>(5).fill("password"),
    "tries",
  ]);
  // A neighbour is not locked out with them, but new keys get no further than the address's ceiling.
  expect(await guess(newKey(), ["6", "7", "Sesame"])).toEqual(["password", "password", "guessing"]);
  expect((await sit(code, newKey(), "Sesame ")).line.state).toBe("seated");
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

test("a wild move is clamped, a malformed one ignored, and floods and junk harm no other room", async () => {
  const calm = await host();
  await sit(calm.code);
  const { code, red } = await host();
  const key = newKey();
  let wild = await sitRaw(code, key);
  const reports: Report[] = [];
  wild.onMessage("report", (report: Report) => reports.push(report));
  for (const move of [null, "up", [1, 2], [0, Number.NaN, 0, 1], [0, 0.5, 0, 1], [1e15, 9e9, 9e9, 9e9]])
    wild.send("move", move);
  await until(() => {
    const { world, mallets } = red.predictor!.confirmed;
    expect(world.disc(mallets[1].disc)).toMatchObject({ x: 472, y: -48 });
  });
  await until(() => expect(reports.flatMap(([, , rulings]) => rulings)).toHaveLength(1));

  const abuses = [
    () => wild.send("move", "x".repeat(1000)),
    () => wild.connection.send(Uint8Array.of(13, 0xa4, ...Buffer.from("move"), 0xdc, 0xff, 0xff)),
    () => Array.from({ length: 1000 }, () => wild.send("move", [0, 0, 0, 1])),
  ];
  for (const abuse of abuses) {
    const closed = new Promise((resolve) => wild.onLeave(resolve));
    abuse();
    await closed;
    wild = await sitRaw(code, key);
  }
  const { countdownMs, playedMs } = calm.red.predictor!.confirmed;
  await until(() => expect(calm.red.predictor!.confirmed).not.toMatchObject({ countdownMs, playedMs }));
  expect(standingOf(calm.red)?.phase).toBe("playing");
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

test("a player may have five seats, and one that they gave up is not counted", async () => {
  const { code, key, red } = await host();
  await sit(code);
  for (let k = 0; k < 4; k++) await sit(await codeOf({ type: "create", key }), key);
  expect(await reasonOf(ask({ type: "create", key }))).toBe("seats");
  red.leave();
  await until(async () => expect((await ask({ type: "create", key })).status).toBe(200));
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

test("a first join is tried again, with its password, after a 429 and a proxy's 503", async () => {
  const { code } = await host({ password: "Sesame" });
  vi.spyOn(globalThis, "fetch")
    .mockResolvedValueOnce(Response.json({ error: "Wait a little" }, { status: 429 }))
    .mockResolvedValueOnce(new Response("<h1>Unavailable</h1>", { status: 503 }));
  expect((await sit(code, newKey(), "Sesame")).line.state).toBe("seated");
});

test("an exception ends its room and tells the players, and another room plays on", async () => {
  const [calm, faulty] = [await host(), await host()];
  await sit(calm.code);
  const blue = await sit(faulty.code);
  vi.spyOn(matchMaker.getLocalRoomById(faulty.code), "broadcast").mockImplementation(() => {
    throw new Error("A fault in a step");
  });
  for (const player of [faulty.red, blue])
    await until(() => expect(player.line.fault).toContain("had a fault"));
  await until(async () => expect(await reasonOf(ask({ type: "join", code: faulty.code }))).toBe("missing"));
  const { countdownMs, playedMs } = calm.red.predictor!.confirmed;
  await until(() => expect(calm.red.predictor!.confirmed).not.toMatchObject({ countdownMs, playedMs }));
});

test("a server that shuts down tells its players", async () => {
  const { red } = await host();
  await stop();
  await until(() => expect(red.line.fault).toContain("shut down"));
});
