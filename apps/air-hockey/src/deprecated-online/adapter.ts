import type { Control, Legacy, LegacyAdapter, LegacySocket, Peer, ServerMessage } from "@carom/netplay";
import * as v from "valibot";
import { SETUPS } from "../rules/online.ts";
import { moveSchema, PROTOCOL, type Standing } from "./protocol.ts";
import { StandingReader } from "./standing.ts";
import { batchOf, ReportTranslator, syncOf } from "./translation.ts";

/** Stands in for a netplay client, on behalf of one that speaks protocol 1.1. It only reads the room's match. */
class Adapter implements LegacyAdapter {
  readonly peer: Peer;
  readonly #socket: LegacySocket;
  readonly #reader = new StandingReader();
  #translator = new ReportTranslator();
  #phase: Standing["phase"] = "waiting";

  constructor(socket: LegacySocket) {
    this.#socket = socket;
    this.peer = { send: (message) => this.#forward(message), close: socket.close };
  }

  receive(type: string | number, payload: unknown): void {
    const { room } = this.#socket;
    if (type === "move" && v.is(moveSchema, payload)) room.receive(this.peer, "input", batchOf(payload));
    else if (type === "sync") this.#request({ type: "resync" });
    else if (type === "rematch" && this.#reader.askForRematch(room.state))
      this.#forward(["room", room.state]);
  }

  #forward([type, payload]: ServerMessage): void {
    const { room, id, send } = this.#socket;
    if (type === "pong") return;
    // The protocol has no heartbeat, so its client counts as heard for as long as its socket is open.
    room.receive(this.peer, "ping", 0);
    if (type === "welcome") this.#request({ type: "profile", name: "", device: "mouse", isAway: false });
    else if (type === "record") this.#request({ type: "recorded", matchId: payload.id });
    else if (type === "sync" || type === "rewind") this.#sync();
    else if (type === "report" && this.#phase !== "waiting")
      send("report", this.#translator.translate(payload));
    else if (type === "room") {
      const standing = this.#reader.standingOf(payload, id);
      const hasResumed = standing.phase === "playing" && ["paused", "countdown"].includes(this.#phase);
      this.#phase = standing.phase;
      send("standing", standing);
      // A client sets its clock anew only after a sync.
      if (hasResumed) this.#sync();
      if (this.#reader.needsReady(payload, id)) this.#request({ type: "ready", isReady: true });
    }
  }

  /** One who waits in the queue can't watch, and is sent nothing of the match. */
  #sync(): void {
    const session = this.#socket.room.match?.authority.sessions[0];
    this.#translator = new ReportTranslator();
    if (session && this.#phase !== "waiting") this.#socket.send("sync", syncOf(session));
  }

  #request(control: Control): void {
    this.#socket.room.receive(this.peer, "control", control);
  }
}

/** Lets programs and cached pages that speak protocol 1.1 into hockey's rooms. */
export const legacy: Legacy = {
  protocol: PROTOCOL,
  // It knows only the standard table.
  supportsSetup: (index) => !SETUPS[index].table,
  adapt: (socket) => new Adapter(socket),
};
