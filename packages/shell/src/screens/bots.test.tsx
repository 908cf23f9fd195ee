// @vitest-environment happy-dom
import { listSaves } from "@carom/storage";
import { Button } from "@carom/ui";
import { act, fireEvent } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { openGame, phase, press } from "./game.fixture.tsx";

/** Two seats add points in turn, with no clock, until there are 100. `steps` counts the moves. A bot adds 10. */
async function openTurns({ hasBot = true } = {}) {
  const game = await openGame(
    {
      saveSlot: ({ mode }) => mode,
      bots: () => (hasBot ? [{ seat: 1, play: () => 10 }] : []),
      summary: (_, __, takeBack) => ({
        caption: "",
        headline: "Done",
        figures: [],
        details: <Button onClick={takeBack}>Take back</Button>,
      }),
    },
    {},
    {
      clock: undefined,
      apply(state, { seat, command }) {
        if (seat !== state.steps % 2) return false;
        state.steps++;
        state.points += command;
        return true;
      },
      status: ({ points, steps }) => ({ score: points, over: points >= 100, turn: steps % 2 }),
    },
  );
  await press("Play");
  return {
    ...game,
    move: (points: number, seat = 0) => act(async () => game.stage().send(points, { seat })),
    points: () => game.stage().state.points,
    takeBack: async () => {
      await game.wait(1200);
      await vi.waitFor(() => press("Take back"), 10_000);
    },
  };
}

beforeEach(() => localStorage.clear());

test("a bot replies after a moment in a game with no clock, and its move is saved", async () => {
  const { move, wait, points } = await openTurns();
  await move(1);
  await wait(300);
  expect(points()).toBe(1);
  await wait(400);
  expect(points()).toBe(11);
  expect(listSaves()[0].recording.inputs.map(({ seat }) => seat)).toEqual([0, 1]);
});

test("a bot waits out a pause, and moves when a game that was left on its turn is continued", async () => {
  const { move, wait, points, visit } = await openTurns();
  await move(1);
  fireEvent.keyDown(document.body, { code: "Escape" });
  await wait(2000);
  expect([phase(), points()]).toEqual(["paused", 1]);
  await visit();
  await press("Play");
  await wait(700);
  expect(points()).toBe(11);
});

test("taking back a move takes back the bot's reply too", async () => {
  const { move, wait, points, takeBack } = await openTurns();
  for (const added of [1, 80]) {
    await move(added);
    await wait(700);
  }
  await takeBack();
  await wait(2000);
  expect([phase(), points()]).toEqual(["playing", 11]);
});

test("with two players on one screen, only the last move is taken back", async () => {
  const { move, points, takeBack } = await openTurns({ hasBot: false });
  await move(1);
  await move(99, 1);
  await takeBack();
  expect([phase(), points()]).toEqual(["playing", 1]);
});
