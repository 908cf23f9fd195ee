// @vitest-environment happy-dom
import { dailySeed, packRecording, Session } from "@carom/engine";
import {
  deleteSave,
  listSaves,
  pruneSaves,
  readSave,
  readStored,
  recordDailyResults,
  runStore,
  today,
  writeStored,
} from "@carom/storage";
import { Button } from "@carom/ui";
import { act, fireEvent, screen } from "@testing-library/react";
import * as v from "valibot";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { challengeLink } from "../challenge-link.ts";
import { RunSaver } from "../runtime/run-saver.ts";
import { answer, openGame, phase, press } from "./game.fixture.tsx";

type Opened = Awaited<ReturnType<typeof openGame>>;

const SAVED = { saveSlot: ({ mode }: { mode: string }) => mode };
/** With no clock, it ends at 100 points. */
const BY_TURNS = {
  clock: undefined,
  status: ({ points }: { points: number }) => ({ score: points, over: points >= 100, board: "all" }),
};
const openSaved = () => openGame(SAVED, {}, BY_TURNS);
const move = (game: Opened, points: number) => act(async () => game.stage().send(points));
const pause = () => fireEvent.keyDown(document.body, { code: "Escape" });
const scoresOf = async ({ id }: Opened) => (await runStore.runs(id)).map(({ score }) => score);

async function goTo(game: Opened, address: string) {
  history.replaceState(null, "", address);
  await game.visit();
}

/** What another tab does with the latest saved game. */
function otherTab({ rules }: Opened) {
  const [save] = listSaves();
  const session = new Session(rules, save.recording.setup, save.recording.seed);
  for (const { command } of save.recording.inputs) session.send(Number(command));
  const saver = new RunSaver(save, session, save.slot);
  return { saver, move: (points: number) => session.send(points) && saver.save() };
}

beforeEach(() => localStorage.clear());

describe("a saved game", () => {
  test("goes on after a reload, one for each mode, until it ends or is given up", async () => {
    const game = await openSaved();
    const pointsOnReturn = async (mode: string) => {
      await goTo(game, `#/${game.id}/mode/${mode}`);
      await press("Play");
      return game.stage().state.points;
    };
    await press("Play");
    await move(game, 5);
    expect(await pointsOnReturn("long")).toBe(0);
    await move(game, 2);
    for (const [choice, points] of [
      ["Keep it", 2],
      ["Give up", 0],
    ] as const) {
      await game.visit();
      await press("New game");
      await answer(choice);
      expect(await pointsOnReturn("long")).toBe(points);
    }
    expect(await pointsOnReturn("short")).toBe(5);
    await move(game, 95);
    await game.wait(1200);
    await screen.findByText("Best: 100");
    expect(await pointsOnReturn("short")).toBe(0);
  });

  test("keeps its deal through a reload before its first move", async () => {
    const start = vi.fn((_: unknown, seed: number) => ({ steps: seed, points: 0, lastStep: 0 }));
    const game = await openGame(SAVED, {}, { ...BY_TURNS, start });
    await press("Play");
    const seed = game.stage().state.steps;
    await game.visit();
    await press("Play");
    expect(game.stage().state.steps).toBe(seed);
  });

  test("against the clock goes on from where it was left, and not from its last command", async () => {
    const game = await openGame(SAVED);
    await press("Play");
    await move(game, 1);
    await game.wait(620);
    const { steps } = game.stage().state;
    fireEvent(window, new Event("pagehide"));
    expect([steps, listSaves()[0].recording.endedAt]).toEqual([60, 600]);
    await game.visit();
    await press("Play");
    expect(game.stage().state.steps).toBe(60);
  });

  test("writes no more for its 2,000th move than for its 200th", async () => {
    const game = await openGame(SAVED, {}, { ...BY_TURNS, status: () => ({ score: 0, over: false }) });
    await press("Play");
    const written = vi.spyOn(localStorage, "setItem");
    const bytes = Array.from({ length: 2000 }, () => {
      written.mockClear();
      game.stage().send(1);
      return written.mock.calls.reduce((sum, [, text]) => sum + text.length, 0);
    });
    expect(bytes[199]).toBeGreaterThan(0);
    expect(bytes[1999] - bytes[199]).toBeLessThan(10);
    expect(listSaves()[0].recording.inputs).toHaveLength(2000);
  });

  test("that the storage refuses says so for as long as that lasts, whatever else is shown, and asks before it is left", async () => {
    const game = await openSaved();
    await press("Play");
    const full = vi.spyOn(localStorage, "setItem").mockImplementation(() => {
      throw new DOMException("No room", "QuotaExceededError");
    });
    act(() => game.stage().tell("Something else"));
    await move(game, 1);
    expect(screen.getByRole("alert").textContent).toContain("can't be saved");
    pause();
    await press("Menu");
    await answer("Stay");
    full.mockRestore();
    await press("Resume");
    await move(game, 2);
    expect([screen.queryByRole("alert"), listSaves()[0].score]).toEqual([null, 3]);
  });

  test("from one link is kept, with its score to beat, when another is played", async () => {
    const game = await openSaved();
    for (const [seed, score] of [
      [1, 30],
      [2, 40],
    ]) {
      await goTo(game, challengeLink(game.id, { setup: { mode: "long" }, seed, score }));
      await press("Play");
      await move(game, seed);
    }
    await goTo(game, `#/${game.id}/saved/${listSaves().find(({ score }) => score === 1)!.id}`);
    await press("Play");
    expect([game.stage().state.points, game.stage().practice]).toEqual([1, true]);
    expect(screen.getByText("Unranked. The score to beat: 30").isConnected).toBe(true);
  });

  test("whose result the storage refuses is finished on the next visit", async () => {
    const game = await openSaved();
    vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
      throw new DOMException("No room", "QuotaExceededError");
    });
    await press("Play");
    const [{ id }] = listSaves();
    await move(game, 100);
    await game.wait(1200);
    await screen.findByText("Best: 100");
    await press("Play again");
    expect([game.stage().state.points, readSave(id)?.score]).toEqual([0, 100]);
  });

  test("of version 1 goes on, under its old address too", async () => {
    const game = await openSaved();
    const recording = { game: game.id, version: 1, setup: { mode: "long" }, seed: 1, endedAt: 9 };
    const inputs = [{ at: 9, seat: 0, command: 7 }];
    writeStored(`saved:${game.id}:long`, {
      recording: { ...recording, inputs },
      score: 7,
      practice: false,
      savedAt: 1,
    });
    await goTo(game, `#/${game.id}/saved/long`);
    await press("Play");
    await move(game, 1);
    expect(listSaves()).toMatchObject([{ score: 8, slot: "long", practice: false }]);
  });
});

describe("with a second tab", () => {
  test("that only opens the game, a move is placed", async () => {
    const game = await openSaved();
    await press("Play");
    await move(game, 5);
    const { saver } = otherTab(game);
    expect([await move(game, 1), saver.changedInOtherTab]).toEqual([true, true]);
  });

  test("that has played on, this one shows the game as it is now", async () => {
    const game = await openSaved();
    await press("Play");
    await move(game, 5);
    otherTab(game).move(30);
    expect([await move(game, 1), game.stage().state.points]).toEqual([false, 35]);
  });

  test("that has finished it, the run is not revived, and has one result", async () => {
    const game = await openSaved();
    await press("Play");
    await move(game, 5);
    const other = otherTab(game);
    other.move(95);
    await other.saver.finish(game.manifest, undefined);
    expect(await move(game, 200)).toBe(false);
    await screen.findByText("Best: 100");
    expect([await scoresOf(game), listSaves()]).toEqual([[100], []]);
  });

  test("that has given it up, this one goes to the menu, and says why", async () => {
    const game = await openSaved();
    await press("Play");
    await move(game, 5);
    deleteSave(listSaves()[0].id);
    expect(await move(game, 200)).toBe(false);
    await screen.findByText("This game has ended in another tab.");
    expect([phase(), await scoresOf(game), listSaves()]).toEqual(["menu", [], []]);
  });

  test("that has played on, Restart in this one erases nothing", async () => {
    const game = await openSaved();
    await press("Play");
    pause();
    otherTab(game).move(60);
    await press("Restart");
    expect([game.stage().state.points, listSaves().map(({ score }) => score)]).toEqual([60, [60]]);
  });

  test("of the old version that finishes it, the migrated save goes", async () => {
    const recording = {
      game: "darts",
      version: 1,
      setup: {},
      seed: 1,
      inputs: [{ at: 9, seat: 0, command: 7 }],
      endedAt: 9,
    };
    writeStored("saved:darts:501", { recording, score: 7, practice: false, savedAt: 1 });
    expect(listSaves()).toHaveLength(1);
    await runStore.save(
      { id: "old", game: "darts", version: 1, score: 7, durationMs: 9, finishedAt: 2 },
      packRecording(recording),
    );
    await pruneSaves();
    expect(listSaves()).toEqual([]);
  });

  test("that picks another mode, a reload keeps this tab's, which the address holds", async () => {
    const game = await openSaved();
    await press("Play");
    writeStored(`${game.id}:setup`, { mode: "long" });
    await game.visit();
    await press("Play");
    expect([game.stage().setup.mode, location.hash]).toEqual(["short", `#/${game.id}/mode/short`]);
  });
});

test("a last move that is taken back leaves one result", async () => {
  const summary = (_: unknown, __: unknown, takeBack: () => void) => ({
    caption: "",
    headline: "Done",
    figures: [],
    details: <Button onClick={takeBack}>Take back</Button>,
  });
  const status = ({ points }: { points: number }) => ({ score: points, over: points >= 100 });
  const game = await openGame({ ...SAVED, summary }, {}, { clock: undefined, status });
  await press("Play");
  for (const points of [100, 120]) {
    if (points === 120) await press("Take back");
    await move(game, points);
    await game.wait(1200);
    await screen.findByText("Unranked.");
  }
  expect(await scoresOf(game)).toEqual([120]);
});

test("the results are there again after a reload, and are not stored again", async () => {
  const game = await openGame();
  await press("Play");
  await move(game, 9);
  await game.wait(2400);
  await screen.findByText("Best: 9");
  await game.visit();
  await screen.findByText("Your first run");
  expect([phase(), await scoresOf(game)]).toEqual(["over", [9]]);
});

describe("a run against the clock", () => {
  test.each(["Restart", "Menu"])(
    "is dropped by %s at once while nothing has happened, and later only if agreed",
    async (button) => {
      const game = await openGame();
      const drop = async () => {
        pause();
        await press(button);
      };
      await press("Play");
      await drop();
      expect(screen.queryByRole("alertdialog")).toBeNull();
      if (phase() === "menu") await press("Play");
      await move(game, 5);
      const { signal } = game.stage();
      await drop();
      await answer("Keep it");
      expect([phase(), signal.aborted]).toEqual(["paused", false]);
      await press(button);
      await answer("Give up");
      expect(signal.aborted).toBe(true);
    },
  );
});

test("of a daily, the first run that is started is the ranked one", async () => {
  const setup = v.object({ mode: v.picklist(["short", "long"]), day: v.optional(v.string()) });
  const game = await openGame({}, {}, { setup });
  await press("Play");
  pause();
  await press("Restart");
  expect(screen.getByRole("alertdialog").textContent).toContain("Only your first try at a daily counts");
  await answer("Give up");
  await move(game, 50);
  await game.wait(2400);
  await screen.findByText("Unranked: only your first try at a daily counts.");
  expect(await runStore.runs(game.id)).toMatchObject([{ board: undefined, mode: "short", day: today() }]);
  await press("Menu");
  expect(screen.getByText(/You have had your ranked try/).isConnected).toBe(true);
});

describe("today's daily", () => {
  const setup = v.object({ mode: v.picklist(["short", "long"]), day: v.optional(v.string()) });

  test("can't be rehearsed through a link: that opens the ranked try, until it is over", async () => {
    const game = await openGame({}, {}, { setup });
    const link = challengeLink(game.id, {
      setup: { mode: "long", day: today() },
      seed: dailySeed(game.id, today()),
    });
    for (const practice of [false, true]) {
      await goTo(game, link);
      await press("Play");
      expect(game.stage()).toMatchObject({ practice, setup: { mode: "long" } });
    }
  });

  test("goes on unranked, and says so, once a backup has brought a result of it", async () => {
    const game = await openGame(SAVED, {}, { ...BY_TURNS, setup });
    await press("Play");
    await move(game, 5);
    recordDailyResults([
      {
        id: "theirs",
        game: game.id,
        version: 1,
        board: "all",
        day: today(),
        score: 1,
        durationMs: 1,
        finishedAt: 1,
      },
    ]);
    await game.visit();
    expect(screen.getByText(/You have had your ranked try/).isConnected).toBe(true);
    await press("Play");
    expect(game.stage()).toMatchObject({ practice: true, state: { points: 5 } });
  });
});

test("a link to a run by another device has no score to beat, and says why", async () => {
  const setup = v.object({ mode: v.picklist(["short", "long"]), device: v.optional(v.string()) });
  const game = await openGame({}, {}, { setup });
  await goTo(game, challengeLink(game.id, { setup: { mode: "long", device: "touch" }, seed: 1, score: 30 }));
  const menu = screen.getByRole("region", { name: "Menu" }).textContent;
  expect(menu).toContain("That run was played by touch");
  expect(menu).not.toContain("30");
});

test("the choices of a mode are kept while another is picked", async () => {
  const setup = v.variant("mode", [
    v.object({ mode: v.literal("short") }),
    v.object({ mode: v.literal("long"), size: v.optional(v.number(), 1) }),
  ]);
  const game = await openGame({}, {}, { setup });
  writeStored(`${game.id}:setup`, { mode: "long", size: 7 });
  await goTo(game, `#/${game.id}`);
  fireEvent.click(screen.getByLabelText("short"));
  await goTo(game, `#/${game.id}`);
  fireEvent.click(screen.getByLabelText("long"));
  await press("Play");
  expect(game.stage().setup).toEqual({ mode: "long", size: 7 });
});

test("a browser that refuses to change the address doesn't stop the menu", async () => {
  const game = await openGame();
  vi.spyOn(history, "replaceState").mockImplementation(() => {
    throw new DOMException("Too often", "SecurityError");
  });
  fireEvent.click(screen.getByLabelText("long"));
  await press("Play");
  expect(game.stage().setup.mode).toBe("long");
});

test("a continued game has its bots again", async () => {
  const game = await openGame({ ...SAVED, bots: () => [{ seat: 0, play: () => 1 }] });
  await press("Play");
  await game.wait(200);
  await game.visit();
  await press("Play");
  const pointsAtSave = game.stage().state.points;
  await game.wait(2300);
  expect(pointsAtSave).toBeGreaterThan(0);
  expect(game.stage().state.points).toBeGreaterThan(pointsAtSave);
});

test("stored choices that are no longer valid are replaced, not merged back", async () => {
  const game = await openGame();
  writeStored(`${game.id}:setup`, { mode: "gone", level: 9 });
  await act(async () => void fireEvent.click(screen.getByLabelText("long")));
  expect(readStored(`${game.id}:setup`, v.unknown())).toEqual({ mode: "long" });
});
