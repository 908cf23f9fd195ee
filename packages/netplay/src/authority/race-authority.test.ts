import { expect, test } from "vitest";
import { add, type Game, openMatch, openRoom, player, timedRace, untimedRace } from "../games.fixture.ts";

const THREE = ["ann", "bob", "cat"];
type Opened = Awaited<ReturnType<typeof openMatch>>;

async function finish(simulation: Opened[0]) {
  await simulation.runUntil(() => simulation.room.match?.phase === "over");
  await simulation.run(2000);
  return simulation.room.match?.result;
}

test("the best score wins, and standings are live meanwhile", async () => {
  const [simulation, ann, bob] = await openMatch(timedRace);
  ann.play(add(2));
  bob.play(add(5));
  expect(bob.client.match.replica?.state.points[0]).toBe(5);
  await simulation.run(500);
  expect(ann.client.view.standings).toEqual([
    { score: 2, rank: 2, isDone: false },
    { score: 5, rank: 1, isDone: false },
  ]);
  ann.play(add(4));
  expect(await finish(simulation)).toMatchObject({ winner: 0, reason: "finished" });
  expect(bob.client.view.standings?.[0]).toEqual({ score: 6, rank: 1, isDone: true });
});

test("32 race, a 33rd watches, and each keeps their own run and their best rival's", async () => {
  const ids = Array.from({ length: 33 }, (_, k) => `racer ${k}`);
  const [simulation, ...pages] = await openMatch(timedRace, ids, { frameMs: 100 });
  for (const [k, page] of pages.entries()) for (let n = 0; n < k; n++) page.play(add(1));
  const result = await finish(simulation);
  expect(result?.standings?.map(({ rank }) => rank)).toEqual(ids.slice(1).map((_, k) => 32 - k));
  const keptBy = (k: number) => pages[k].records[0].recordings.flatMap((each, seat) => (each ? [seat] : []));
  expect([keptBy(5), keptBy(31), pages[32].records]).toEqual([[5, 31], [30, 31], []]);
});

test("equal scores share a rank, and a tie for first has no winner", async () => {
  const [simulation, ann, bob] = await openMatch(untimedRace, THREE);
  for (const page of [ann, bob]) page.play(add(3));
  const result = await finish(simulation);
  expect([result?.winner, result?.standings?.map(({ rank }) => rank)]).toEqual([undefined, [1, 1, 3]]);
});

test("where lower is better the lowest finished run wins, and doing nothing never leads", async () => {
  const { rules, online } = untimedRace;
  const status: Game["rules"]["status"] = (state) => ({
    score: state.times.length,
    over: rules.status(state).over,
    lowerIsBetter: true,
  });
  const [simulation, ...pages] = await openMatch({ rules: { ...rules, status }, online }, [...THREE, "dan"]);
  for (const [k, moves] of [[4, 4, 4], [5, 5], [1]].entries()) for (const n of moves) pages[k].play(add(n));
  await simulation.run(500);
  expect(pages[0].client.view.standings?.map(({ rank }) => rank)).toEqual([3, 2, 1, 4]);
  expect(await finish(simulation)).toMatchObject({
    winner: 1,
    standings: [{ score: 3 }, { score: 2 }, { score: null }, { score: null }],
  });
});

test("a race ends as soon as every run is over, and a finished racer who leaves keeps their score", async () => {
  const [simulation, ann, bob] = await openMatch(untimedRace);
  for (const points of [9, 9]) ann.play(add(points));
  await simulation.run(200);
  ann.client.leave();
  await simulation.run(200);
  bob.play(add(10));
  await simulation.run(200);
  expect(simulation.room.match?.result).toMatchObject({ winner: 0, reason: "finished" });
});

test("a racer who leaves ranks last, and the race goes on until one remains", async () => {
  const [simulation, ann, bob, cat] = await openMatch(timedRace, THREE);
  ann.play(add(9));
  await simulation.run(200);
  ann.client.leave();
  await simulation.run(500);
  expect(cat.client.view.standings?.[0]).toEqual({ score: null, rank: 3, isDone: true });
  expect(cat.client.match.takesCommands).toBe(true);
  bob.client.leave();
  expect(await finish(simulation)).toMatchObject({ winner: 2, reason: "left" });
  expect(simulation.undelivered).toContainEqual(expect.objectContaining({ seat: 0, winner: 2 }));
});

test("a racer who leaves ranks below one who stays and has no score yet", async () => {
  const { rules, online } = untimedRace;
  const status: Game["rules"]["status"] = (state) => ({ ...rules.status(state), lowerIsBetter: true });
  const [simulation, ann] = await openMatch({ rules: { ...rules, status }, online });
  ann.client.leave();
  expect(await finish(simulation)).toMatchObject({ winner: 1, standings: [{ rank: 2 }, { rank: 1 }] });
});

test("a racer who has left and comes back sees their run, and sends nothing more", async () => {
  const [simulation, ann] = await openMatch(timedRace, THREE);
  ann.client.leave();
  await simulation.run(500);
  const { match } = (await simulation.join("ann")).client;
  await simulation.run(100);
  const { replica } = match;
  await simulation.run(3000);
  expect(replica).toBeDefined();
  expect(match.replica).toBe(replica);
  expect(match.takesCommands).toBe(false);
});

test("a race doesn't wait for a racer who has closed the page, who keeps their score", async () => {
  const [simulation, ann] = await openMatch(timedRace);
  ann.play(add(1));
  await simulation.run(200);
  ann.close();
  expect(await finish(simulation)).toMatchObject({ winner: 0, reason: "finished" });
});

test.each([
  ["a stall of 3 s", (page: Opened[1]) => page.stall(3000)],
  ["a dropped connection", (page: Opened[1]) => page.drop()],
])("%s costs a racer no command, and doesn't rebuild their view", async (_, fault) => {
  const [simulation, ann] = await openMatch(timedRace, undefined, { player, everyMs: 30 });
  const { replica } = ann.client.match;
  await simulation.run(2000);
  fault(ann);
  await finish(simulation);
  expect(ann.client.match.replica).toBe(replica);
  expect(replica?.state.times.length).toBeGreaterThan(500);
  expect(simulation.stateOf(0)).toEqual(replica?.state);
});

test("a stall over the last seconds costs no command either", async () => {
  const [simulation, ann] = await openMatch(untimedRace);
  await simulation.run(19_000);
  ann.stall(3000);
  ann.play(add(1));
  expect(await finish(simulation)).toMatchObject({ winner: 0 });
});

test.each(Object.entries({ timedRace, untimedRace }))(
  "a racer whose commands were on their way when a %s ended is shown what counted",
  async (_, game) => {
    const [simulation, ann, bob] = await openMatch(game);
    ann.up.stall(1000);
    ann.play(add(5));
    bob.client.leave();
    await finish(simulation);
    expect(ann.client.match.replica?.state).toEqual({ ...simulation.stateOf(0), points: [0, 0] });
  },
);

test("a racer keeps their view at an early end, if their run is the server's", async () => {
  const [simulation, ann, bob] = await openMatch(untimedRace);
  const { replica } = ann.client.match;
  ann.play(add(5));
  await simulation.run(500);
  bob.client.leave();
  await finish(simulation);
  expect(ann.client.match.replica).toBe(replica);
});

test("one refusal on a slow line costs a racer one new copy of their run", async () => {
  let syncs = 0;
  const [simulation, ann] = await openMatch(timedRace, undefined, {
    player,
    everyMs: 30,
    line: { delayMs: 150 },
    onMessage: ([type]) => type === "sync" && syncs++,
  });
  await simulation.run(1000);
  syncs = 0;
  ann.sendRaw("input", "nonsense");
  await simulation.run(10_000);
  expect(syncs).toBe(1);
  expect(simulation.stateOf(0).times.at(-1)).toBeGreaterThan(10_000);
});

test("a racer who hears of the start 8 s late can still play", async () => {
  const [simulation, ann, bob] = await openRoom(timedRace, undefined, { player, everyMs: 100 });
  for (const { client } of [ann, bob]) client.request({ type: "ready", isReady: true });
  await simulation.run(2900);
  ann.down.stall(8000);
  await finish(simulation);
  expect(simulation.stateOf(0).times.length).toBeGreaterThan(90);
});

test("a command from the future, or from too long ago, doesn't count", async () => {
  const [simulation, ann, bob] = await openMatch(timedRace);
  // Their own clients then say nothing of the time.
  for (const page of [ann, bob]) page.clockOffsetMs -= 60_000;
  await simulation.run(10_000);
  ann.sendRaw("input", [0, 12_000, [[12_000, add(9)]]]);
  bob.sendRaw("input", [0, 4000, [[4000, add(9)]]]);
  await simulation.run(500);
  expect(ann.client.view.standings?.map(({ score }) => score)).toEqual([0, 0]);
});

test("a clock that stands still makes a race at most 5 s longer", async () => {
  const [simulation, ann] = await openMatch(untimedRace);
  ann.clockOffsetMs -= 60_000;
  await simulation.run(25_000);
  expect(simulation.room.match?.phase).toBe("over");
});

test("a spectator chooses whose run to watch, and a racer can't", async () => {
  const [simulation, ann, bob] = await openMatch(timedRace);
  ann.play(add(1));
  bob.play(add(2));
  const cat = await simulation.join("cat");
  await simulation.run(1000);
  const shownBy = ({ client: { match } }: Opened[1]) => [match.shownSeat, match.replica?.state.points[0]];
  expect(shownBy(cat)).toEqual([0, 1]);
  for (const seat of [0, 1, 0, 1, 0, 99]) cat.client.request({ type: "watch", seat });
  ann.client.request({ type: "watch", seat: 1 });
  await simulation.run(200);
  for (const page of [ann, bob]) page.play(add(5));
  await simulation.run(1000);
  expect([shownBy(cat), shownBy(ann)]).toEqual([
    [1, 7],
    [0, 6],
  ]);
});

test("after a restart a race waits for those still racing, and then goes on without them", async () => {
  const [simulation, ann, bob, cat] = await openMatch(untimedRace, THREE);
  ann.play(add(3));
  bob.play(add(10));
  await simulation.run(1000);
  for (const page of [bob, cat]) page.close();
  await simulation.restart(2000);
  await simulation.run(5000);
  expect(ann.client.view.room?.match).toMatchObject({ phase: "paused", awaited: [2] });
  await simulation.runUntil(() => ann.play(add(8)), 30_000);
  expect(await finish(simulation)).toMatchObject({ winner: 0, standings: [{ score: 11 }, {}, {}] });
});

test("after a restart a command counts even if it comes before the race's first tick", async () => {
  const [simulation] = await openMatch(untimedRace);
  await simulation.run(5000);
  await simulation.restart();
  await simulation.runUntil(() => simulation.room.match?.phase === "playing");
  const at = simulation.room.match?.state.nowMs ?? 0;
  simulation.room.match?.receive(0, [0, at, [[at, add(1)]]]);
  expect(simulation.stateOf(0).times).toEqual([at]);
});
