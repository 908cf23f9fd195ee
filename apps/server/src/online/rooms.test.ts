import { randomBytes } from "node:crypto";
import { Connection, takeSeat } from "@carom/air-hockey/client";
import { PROTOCOL, type Report } from "@carom/air-hockey/online";
import * as v from "valibot";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../arcade.fixture.ts";

const { base, post, stop } = await serve({ returnMs: 2500, readyMs: 50, roomsPerAddress: 4, proxies: 1 });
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
    fault: "Both seats in this room are taken.",
  });
});

test("a password is checked on the server, is never given out, and can't be guessed at length", async () => {
  const { code, red } = await host({ password: "Sesame" });
  expect((await listed()) + JSON.stringify(red.line)).not.toContain("Sesame");
  expect((await sit(code)).line).toEqual({ state: "locked" });
  const statuses = [];
  for (const password of [..."123456".split(""), "Sesame"])
    statuses.push((await ask({ type: "join", code, password }, "10.9.9.9")).status);
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429, 429]);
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
});

test("a server that shuts down tells its players", async () => {
  const { red } = await host();
  await stop();
  await until(() => expect(red.line.fault).toContain("shut down"));
});
