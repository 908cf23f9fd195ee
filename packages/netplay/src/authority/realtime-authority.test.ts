import { expect, test } from "vitest";
import { add, realtime } from "../games.fixture.ts";
import type { LineQuality } from "../simulation/line.ts";
import { Simulation } from "../simulation/simulation.ts";

const STEADY: LineQuality = { delayMs: 50, jitterMs: 10 };
const UNSTEADY: LineQuality = { delayMs: 100, jitterMs: 30, lateShare: 0.05, lateMs: 250 };

/** A match that has run long enough for the clients to know their lines. */
async function settle(annLine: LineQuality, bobLine: LineQuality) {
  const simulation = new Simulation(realtime);
  const ann = await simulation.join("ann", { line: annLine });
  const bob = await simulation.join("bob", { line: bobLine });
  await simulation.startMatch();
  await simulation.run(20_000);
  return { simulation, ann: ann.client.match.replica!, bob: bob.client.match.replica!, annPage: ann };
}

test("on unsteady lines a command counts at its own time, although it is held up for 200 ms", async () => {
  const { simulation, ann, annPage } = await settle(UNSTEADY, UNSTEADY);
  annPage.up.quality = { delayMs: 300 };
  annPage.play(add(3));
  await simulation.run(20);
  const predictedTimes = [...ann.state.times];
  await simulation.run(1500);
  expect(predictedTimes).toHaveLength(1);
  expect(simulation.stateOf().times).toEqual(predictedTimes);
});

test("on unsteady lines the rival predicts a command before it is confirmed, and only once", async () => {
  const { simulation, bob, annPage } = await settle(UNSTEADY, UNSTEADY);
  annPage.up.quality = { delayMs: 100 };
  annPage.play(add(3));
  await simulation.runUntil(() => bob.state.points[0] > 0);
  expect(bob.confirmedState.points).toEqual([0, 0]);
  await simulation.runUntil(() => bob.state.points[0] !== 3 || bob.confirmedState.points[0] === 3);
  await simulation.run(50);
  expect([bob.state.points[0], bob.confirmedState.points[0]]).toEqual([3, 3]);
});

test("a player on a steady line runs no further ahead for a rival whose line is unsteady", async () => {
  const { simulation, ann } = await settle(STEADY, UNSTEADY);
  expect(ann.now - simulation.room.match!.state.nowMs).toBeLessThan(120);
});

test("a busy server gets a third of the messages, and each command still counts at its own time", async () => {
  const { simulation, ann, annPage } = await settle(STEADY, STEADY);
  simulation.room.setBatchMs(40);
  await simulation.run(1000);
  const { messages } = annPage.up;
  const predictedTimes = [];
  for (let frame = 0; frame < 9; frame++) {
    annPage.play(add(1));
    await simulation.runUntil(() => ann.state.times.length > frame);
    predictedTimes.push(ann.state.times[frame]);
  }
  const pings = 1;
  expect(annPage.up.messages - messages).toBeLessThanOrEqual(3 + pings);
  await simulation.run(3000);
  expect(simulation.stateOf().times).toEqual(predictedTimes);
  expect(ann).toBe(annPage.client.match.replica);
});
