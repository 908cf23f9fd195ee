import { parse, Session } from "@carom/engine";
import { expect } from "vitest";
import { COMMAND_RATE, MAX_BATCH_COMMANDS, MAX_MATCH_MS, MAX_MEMBERS } from "../limits.ts";
import { hasType, type OnlineGame, seatRangeOf, setupsOf } from "../online.ts";
import type { MessageRefusal } from "../protocol.ts";
import { DEVICES } from "../room-state.ts";
import type { LineQuality } from "../simulation/line.ts";
import { packCommand, readCommand } from "../wire-recording.ts";
import { type OnlineConformanceOptions, ScriptedRoom } from "./scripted-room.ts";

/** Each direction's. The bad line's round trip is 200 ± 60 ms. */
const STEADY_LINE: LineQuality = { delayMs: 30 };
const BAD_LINE: LineQuality = { delayMs: 100, jitterMs: 30, lateShare: 0.05, lateMs: 250 };
const NONSENSE = "no game has this command";
const JUNK = [null, true, -1, 1e308, NONSENSE, [], [null], [[], {}], {}, { type: null }];

type Checks = Record<string, () => void | Promise<void>>;

/** The online conformance suite's checks, by title. Each throws if the game fails it. */
export const createChecks = <Setup, State, Command, Event>(
  game: OnlineGame<Setup, State, Command, Event>,
  options: OnlineConformanceOptions<State, Command>,
): Checks => ({ ...declarationChecks(game), ...playChecks(game, options) });

/** The checks that need no match. */
function declarationChecks({ rules, online }: OnlineGame): Checks {
  const startEachSetup = (): Session<unknown, unknown, unknown, unknown>[] =>
    setupsOf(online).flatMap((setup) => DEVICES.map((device) => new Session(rules, { ...setup, device }, 1)));

  const checks: Checks = {
    "the seats are two or more, and fit in a room"() {
      const { min, max } = seatRangeOf(online);
      expect(min).toBeGreaterThanOrEqual(2);
      expect(max).toBeGreaterThanOrEqual(min);
      expect(max).toBeLessThanOrEqual(MAX_MEMBERS);
    },
    "every setup starts a game on either device, and `setup` is among them"() {
      expect(setupsOf(online).map((setup) => JSON.stringify(setup))).toContain(JSON.stringify(online.setup));
      for (const { status } of startEachSetup()) expect(status.over).toBe(false);
    },
  };
  if (online.kind === "turns")
    checks["the status names the seat to move"] = () => {
      for (const session of startEachSetup()) {
        // Pieces may move before the first turn.
        while (session.status.turn === undefined && session.now < 60_000 && !session.status.over)
          session.advanceTo(session.now + 100);
        expect(session.status.turn, "status.turn").toBeTypeOf("number");
      }
    };
  if (online.kind === "race" && online.limitMs === undefined)
    checks["a race ends even if a racer does nothing"] = () => {
      for (const session of startEachSetup()) {
        session.advanceTo(MAX_MATCH_MS.race);
        const advice = `Give \`limitMs\`, since ${JSON.stringify(session.setup)} does not end by itself`;
        expect(session.status.over, advice).toBe(true);
      }
    };
  if (online.codec)
    checks["the codec takes any value without throwing"] = () => {
      for (const junk of JUNK) expect(() => readCommand({ rules, online }, junk)).not.toThrow();
    };
  return checks;
}

function playChecks<Setup, State, Command, Event>(
  game: OnlineGame<Setup, State, Command, Event>,
  options: OnlineConformanceOptions<State, Command>,
): Checks {
  const { rules, online } = game;
  const startRoom = async (line: LineQuality): Promise<ScriptedRoom<Setup, State, Command, Event>> => {
    const room = new ScriptedRoom(game, options, line);
    await room.start();
    await room.playOn();
    return room;
  };

  return {
    async "commands arrive as they were sent"() {
      const room = await startRoom(STEADY_LINE);
      await room.simulation.run(3000);
      for (const command of room.commands.filter((each) => !hasType(each, online.barred))) {
        const valid = parse(rules.command, command, "command");
        const arrived = readCommand(game, JSON.parse(JSON.stringify(packCommand(online, valid))));
        expect(JSON.parse(JSON.stringify(arrived ?? null))).toEqual(JSON.parse(JSON.stringify(valid)));
      }
    },

    async "on a steady line nobody falls out of step, and a forfeit leaves all in the server's state"() {
      const room = await startRoom(STEADY_LINE);
      await room.simulation.runUntil(() => room.isOver || room.match.state.nowMs > 10_000);
      expect(room.refusals).toEqual([]);
      expect(room.syncCount, "How often the match was sent").toBe(room.players.length);
      await room.forfeit();
    },

    async "through jitter, stalls, drops and a restart, all end in the server's state, and the record replays to it"() {
      const room = await startRoom(BAD_LINE);
      const [first, second] = room.players;
      const spectator = await room.addSpectator();
      const faults: (() => void | Promise<void>)[] = [
        () => first.up.stall(2000),
        () => second.down.stall(2000),
        () => first.drop(),
        () => spectator.stall(3000),
        () => room.simulation.restart(2000),
        () => second.drop({ isNoticedByServer: false }),
        () => spectator.drop(),
        () => second.stall(10_000),
      ];
      for (const fault of faults) {
        await room.playOn();
        await fault();
        await room.simulation.run(2500);
      }
      await room.playToEnd();
    },

    async "a command that is malformed, barred, out of turn, too frequent or a spectator's is refused, and harms no one"() {
      const room = await startRoom(STEADY_LINE);
      const { simulation, match, players } = room;
      room.isIdle = true;
      const spectator = await room.addSpectator();
      await simulation.run(1000);
      if (online.kind === "turns") await simulation.runUntil(() => match.state.turn !== undefined);
      const seat = match.state.turn === 0 ? 1 : 0;
      const sender = players.find(({ id }) => match.seatOf(id) === seat) ?? spectator;
      const [sequence, now] = [
        match.authority.sessions[online.kind === "race" ? seat : 0].inputCount,
        match.state.nowMs,
      ];
      const batchOf = (...commands: unknown[]): unknown => [
        sequence,
        now,
        commands.map((each) => [now, each]),
      ];
      const wellFormed = packCommand(
        online,
        room.commands.find((each) => !hasType(each, online.barred)),
      );
      const { inputCount } = room;
      const expectRefusal = async (
        reason: MessageRefusal,
        batches: unknown[],
        from = sender,
      ): Promise<void> => {
        room.refusals.length = 0;
        for (const batch of batches) from.sendRaw("input", batch);
        await simulation.run(100);
        expect([room.refusals.length, room.refusals.at(-1)]).toEqual([batches.length, reason]);
        expect(room.inputCount, `Commands accepted, after one that is ${reason}`).toBe(inputCount);
      };

      await expectRefusal("not-allowed", [batchOf(wellFormed)], spectator);
      await expectRefusal("malformed", [...JUNK, batchOf(NONSENSE)]);
      // A batch has no place for a seat, so nobody can send a command for another's.
      await expectRefusal("malformed", [[sequence, now, [[now, 1 - seat, wellFormed]]]]);
      for (const type of online.barred ?? []) await expectRefusal("malformed", [batchOf({ type })]);
      if (online.kind === "turns") await expectRefusal("out-of-turn", [batchOf(wellFormed)]);
      const fullBatch = batchOf(...Array<string>(MAX_BATCH_COMMANDS).fill(NONSENSE));
      await expectRefusal("too-frequent", Array(COMMAND_RATE.burst / MAX_BATCH_COMMANDS + 1).fill(fullBatch));

      room.isIdle = false;
      await room.playOn();
      await room.forfeit();
    },
  };
}
