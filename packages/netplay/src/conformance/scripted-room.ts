import { replay } from "@carom/engine";
import { expect } from "vitest";
import { type OnlineGame, seatRangeOf } from "../online.ts";
import type { MessageRefusal } from "../protocol.ts";
import type { Match } from "../room/match.ts";
import type { LineQuality } from "../simulation/line.ts";
import type { Player, SimulatedClient } from "../simulation/simulated-client.ts";
import { Simulation } from "../simulation/simulation.ts";

/** What the online conformance suite needs to know about a game. */
export interface OnlineConformanceOptions<State, Command> {
  /** Plays every seat. The rules may refuse some of its commands. In a race its `seat` is always 0. */
  player: Player<State, Command>;
  /** The time between a player's commands. It is 200 ms unless given. */
  everyMs?: number;
  /** The match must end by its rules within this much play. It is 10 minutes unless given. */
  limitMs?: number;
}

/** Long enough for a stall to end, and for a spectator to play out what they have been sent. */
const SETTLE_MS = 12_000;

const toJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));

/** A simulated room in which the fewest players that a game allows follow its script. */
export class ScriptedRoom<Setup, State, Command, Event> {
  readonly simulation: Simulation<Setup, State, Command, Event>;
  readonly players: SimulatedClient<Setup, State, Command, Event>[] = [];
  /** Every command that the script has given. */
  readonly commands: Command[] = [];
  /** Why the server has refused inputs, from anyone. */
  readonly refusals: MessageRefusal[] = [];
  /** How often a whole match has been sent, to anyone. */
  syncCount = 0;
  /** While true, the players send nothing. */
  isIdle = false;
  readonly #game: OnlineGame<Setup, State, Command, Event>;
  readonly #options: OnlineConformanceOptions<State, Command>;
  readonly #line: LineQuality;

  constructor(
    game: OnlineGame<Setup, State, Command, Event>,
    options: OnlineConformanceOptions<State, Command>,
    line: LineQuality,
  ) {
    this.simulation = new Simulation(game);
    this.#game = game;
    this.#options = options;
    this.#line = line;
  }

  get match(): Match {
    const { match } = this.simulation.room;
    if (!match) throw new Error("No match has started");
    return match;
  }

  get isOver(): boolean {
    return this.match.phase === "over";
  }

  /** How many commands the server has accepted in this match. */
  get inputCount(): number {
    return this.match.authority.sessions.reduce((sum, { inputCount }) => sum + inputCount, 0);
  }

  /** Seats the players, if they are not there yet, and starts a match. */
  async start(): Promise<void> {
    while (this.players.length < seatRangeOf(this.#game.online).min)
      this.players.push(await this.#join(`player ${this.players.length + 1}`));
    await this.simulation.startMatch(this.players);
  }

  /** The players wait meanwhile, so that a short match is still on. */
  async addSpectator(): Promise<SimulatedClient<Setup, State, Command, Event>> {
    const { isIdle } = this;
    this.isIdle = true;
    const spectator = await this.#join("spectator");
    spectator.client.request({ type: "stand" });
    spectator.client.request({ type: "watch", seat: 1 });
    this.isIdle = isIdle;
    return spectator;
  }

  /** Runs until the server accepts another command. If the match ends first, it is checked and another begins. */
  async playOn(): Promise<void> {
    const count = this.inputCount;
    await this.simulation.runUntil(() => this.isOver || this.inputCount > count);
    expect(this.inputCount, "The server accepted none of the scripted player's commands").toBeGreaterThan(0);
    if (!this.isOver && !this.match.authority.result) return;
    await this.playToEnd();
    await this.start();
  }

  async playToEnd(): Promise<void> {
    const { limitMs = 600_000 } = this.#options;
    await this.simulation.runUntil(
      () => this.isOver || this.match.state.nowMs > limitMs,
      2 * limitMs + 60_000,
    );
    expect(this.match.result?.reason, "The scripted players must finish the match").toBe("finished");
    await this.#expectAgreement();
  }

  /** Ends the match early: players leave until it is over. */
  async forfeit(): Promise<void> {
    for (const { client } of this.players) {
      if (this.isOver) break;
      client.leave();
      await this.simulation.run(1000);
    }
    await this.#expectAgreement();
  }

  #join(id: string): Promise<SimulatedClient<Setup, State, Command, Event>> {
    return this.simulation.join(id, {
      line: this.#line,
      everyMs: this.#options.everyMs ?? 200,
      player: (state, seat, random) => {
        const command = this.isIdle ? undefined : this.#options.player(state, seat, random);
        if (command !== undefined) this.commands.push(command);
        return command;
      },
      onMessage: ([type, payload]) => {
        if (type === "sync") this.syncCount++;
        if (type === "refused" && payload.type === "input") this.refusals.push(payload.reason);
      },
    });
  }

  /** Everyone who is still there shows the server's state and result, and each player's record replays to them. */
  async #expectAgreement(): Promise<void> {
    const { simulation, match } = this;
    await simulation.run(SETTLE_MS);
    for (const { id, client } of simulation.clients) {
      if (client.view.connection === "closed") continue;
      const { replica, shownSeat } = client.match;
      const expected = toJson(simulation.stateOf(shownSeat));
      expect(toJson(replica?.state), `The state that ${id} shows`).toEqual(expected);
      expect(toJson(replica?.confirmedState), `The confirmed state of ${id}`).toEqual(expected);
      expect(client.view.room?.match?.result, `The result that ${id} shows`).toEqual(match.result);
    }
    for (const { id, records } of this.players) {
      const record = [...records, ...simulation.undelivered].find(
        (each) => each.id === match.id && each.playerIds[each.seat] === id,
      );
      expect(record, `The record of ${id}`).toMatchObject({ reason: match.result?.reason });
      expect(record?.recordings[this.#game.online.kind === "race" ? record.seat : 0]).toBeTruthy();
      for (const [seat, recording] of record?.recordings.entries() ?? []) {
        if (!recording) continue;
        const { state } = replay(this.#game.rules, recording);
        expect(toJson(state), `The replay of ${id}`).toEqual(toJson(simulation.stateOf(seat)));
      }
    }
  }
}
