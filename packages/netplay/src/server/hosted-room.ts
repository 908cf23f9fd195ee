import { randomInt, randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import {
  type Client,
  ClientState,
  CloseCode,
  Room as ColyseusRoom,
  Protocol,
  ServerError,
} from "@colyseus/core";
import type { Legacy } from "../legacy.ts";
import { CLOSE_CODES, type Refusal } from "../lobby-protocol.ts";
import type { WireMatchRecord } from "../match-record.ts";
import { type OnlineGame, seatRangeOf } from "../online.ts";
import type { Timing } from "../room/match.ts";
import { Room } from "../room/room.ts";
import type { RoomState } from "../room-state.ts";
import { type ClientLink, isBackedUp, linkClient } from "./client-link.ts";
import { digestOf, type Guest, PasswordGate } from "./password-gate.ts";
import { listingOf, memberIdsOf, type RoomNotice } from "./room-notice.ts";
import type { SuspendedRoom } from "./suspended-room.ts";

/** A client sends at most about 130 a second. A stalled connection delivers them in a burst. */
const MAX_MESSAGES_PER_SECOND = 400;
/** Colyseus starts a timer for each room, at 60 Hz unless it is given a patch rate. There is no state to patch. */
const IDLE_PATCH_RATE_MS = 3_600_000;

/** A game that a server has rooms for. */
export interface HostedGame extends OnlineGame {
  legacy?: Legacy;
}

/** A room to be made, with a seat for its creator. */
export interface NewRoom {
  code: string;
  title: string;
  password: string;
  isQuick: boolean;
  creator: Guest;
}

/** The options of a seat reservation. */
export interface SeatOptions {
  id: string;
  isLegacy: boolean;
}

/** `closing` means that the room is ending or being suspended, so the lobby should be asked again. */
export type Admission = "admitted" | "closing" | Refusal;

export interface RoomServices extends Timing {
  /** For one address, in one room. */
  wrongPasswordsPerMinute: number;
  /** Gets the record of a match that its player, `playerIds[seat]`, did not receive. */
  onUndelivered: (game: string, record: WireMatchRecord) => void;
  /** Gets an exception that has cost a room its match. */
  onError: (error: unknown, code: string) => void;
}

export interface HostedRoomOptions {
  game: HostedGame;
  services: RoomServices;
  source: NewRoom | SuspendedRoom;
}

/** A `Room` on Colyseus's sockets. Other processes call its `admit` methods, so those take and give only JSON. */
export class HostedRoom extends ColyseusRoom<{ metadata: RoomNotice }> {
  override autoDispose = false;
  override patchRate = IDLE_PATCH_RATE_MS;
  override maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;

  #game!: HostedGame;
  #services!: RoomServices;
  #room!: Room;
  #gate!: PasswordGate;
  #origin!: Pick<SuspendedRoom, "owner" | "createdAt">;
  readonly #links = new Map<Client, ClientLink>();
  #isUnvisited = false;
  #isMoving = false;
  #isClosing = false;

  /** Whether it has ended or been suspended. */
  get isClosing(): boolean {
    return this.#isClosing;
  }

  /** Whether it is a quick match's room, with one player who waits and can be told of a move. */
  get canMove(): boolean {
    const { listing, isFixed } = this.metadata;
    if (!listing.isQuick || isFixed || this.#isClosing || this.#isMoving) return false;
    return this.#room.isOpen && this.clients.some(({ state }) => state === ClientState.JOINED);
  }

  override onCreate({ game, services, source }: HostedRoomOptions): void {
    this.roomId = source.code;
    this.#game = game;
    this.#services = services;
    if ("room" in source) {
      this.#origin = { owner: source.owner, createdAt: source.createdAt };
      this.#gate = new PasswordGate(source.password, services.wrongPasswordsPerMinute);
      this.#room = this.#restore(source);
    } else {
      this.#origin = { owner: source.creator.address, createdAt: Date.now() };
      this.#gate = new PasswordGate(digestOf(source.password), services.wrongPasswordsPerMinute);
      this.#room = this.#open({ title: source.title, isQuick: source.isQuick });
      this.#room.admit(source.creator.id);
      this.#isUnvisited = true;
    }
    this.metadata = this.#noticeOf(this.#room.state);
    this.onMessage("*", (client: Client, type: string | number, payload: unknown) =>
      this.#guard(() => this.#links.get(client)?.receive(type, payload)),
    );
  }

  override onJoin(client: Client, { id, isLegacy }: SeatOptions): void {
    const isConnected = this.#guard(() => {
      const link = linkClient(client, this.#room, id, isLegacy ? this.#game.legacy : undefined);
      this.#links.set(client, link);
      this.#isUnvisited = false;
      if (isLegacy)
        client.ref.on("message", (bytes: Uint8Array) => {
          if (bytes[0] === Protocol.PING) this.#guard(() => link.receive("ping", undefined));
        });
      return this.#room.connect(id, link.peer);
    });
    if (!isConnected) throw new ServerError(CloseCode.WITH_ERROR, "The seat is gone");
    this.#publish();
  }

  override onLeave(client: Client, code?: number): void {
    const link = this.#links.get(client);
    if (!link) return;
    this.#links.delete(client);
    this.#guard(() => {
      if (code === CloseCode.CONSENTED) this.#room.receive(link.peer, "leave", null);
      else this.#room.disconnect(link.peer);
    });
  }

  tick(batchMs: number): void {
    // Colyseus counts a socket's messages by this clock.
    this.clock.tick();
    this.#guard(() => {
      for (const [client, link] of this.#links) if (isBackedUp(client, link)) this.#drop(client);
      this.#room.setBatchMs(batchMs);
      this.#room.tick();
      if (this.#room.isDeserted) this.close(CLOSE_CODES.left);
    });
  }

  /** Keeps a place for a guest, or says why not. Someone who has been here before needs no password. */
  admit(guest: Guest, password: string, isLegacy: boolean): Admission {
    if (this.#isClosing) return "closing";
    const refusal =
      (isLegacy ? this.#legacyRefusalOf(guest.id) : undefined) ??
      (this.#room.knows(guest.id) ? undefined : this.#gate.check(guest, password, performance.now())) ??
      this.#room.admit(guest.id);
    this.#publish();
    return refusal ?? "admitted";
  }

  /** Keeps a seat for a player from the quick match queue, if someone here still waits for one. */
  admitFromQueue(id: string): boolean {
    if (this.#isClosing || this.#isMoving || !this.#room.isOpen) return false;
    const refusal = this.#room.admit(id);
    this.#publish();
    return refusal === undefined;
  }

  /** Whether it was made with this password, and nobody has come to it yet. */
  isUnvisitedWith(password: string): boolean {
    return !this.#isClosing && this.#isUnvisited && this.#gate.matches(password);
  }

  /**
   * Moves its one player to the room with this code, if `admit` gets them a seat there. Meanwhile it takes nobody from
   * the queue, so two rooms never swap their players, and nobody is sent to a room that is about to be empty.
   */
  async moveTo(code: string, admit: (id: string) => Promise<boolean>): Promise<void> {
    if (!this.canMove) return;
    const [id] = this.metadata.members;
    this.#isMoving = true;
    const isAdmitted = await admit(id).finally(() => (this.#isMoving = false));
    if (!isAdmitted || !this.canMove) return;
    this.#guard(() => this.#room.move(id, code));
    this.#publish();
  }

  /** Sends its members away to come back. It stays listed until `close`, so that nobody is told that it is missing. */
  suspend(): SuspendedRoom | undefined {
    const room = this.#guard(() => this.#room.suspend());
    this.#isClosing = true;
    const [code, game, password] = [this.roomId, this.#game.rules.id, this.#gate.digest];
    return room && { version: 1, code, game, ...this.#origin, password, room };
  }

  /** Ends it, closing any sockets with this code. */
  close(code: number): void {
    this.#isClosing = true;
    void this.disconnect(code);
  }

  /** Stops sending to a client at once, since its socket may be slow to close. Its member's place is kept. */
  #drop(client: Client): void {
    this.onLeave(client);
    client.leave(CloseCode.WITH_ERROR);
  }

  /** Does work on a room that is running. An exception ends this room, and the others play on. */
  #guard<Result>(work: () => Result): Result | undefined {
    if (this.#isClosing) return undefined;
    try {
      return work();
    } catch (error) {
      this.#services.onError(error, this.roomId);
      this.close(CLOSE_CODES["room-error"]);
      return undefined;
    }
  }

  #open(source: ConstructorParameters<typeof Room>[1]): Room {
    const { returnMs, resumeCountdownMs, onUndelivered } = this.#services;
    return new Room(
      {
        code: this.roomId,
        game: this.#game,
        returnMs,
        resumeCountdownMs,
        now: () => performance.now(),
        date: Date.now,
        newMatch: () => ({ id: randomUUID(), seed: randomInt(2 ** 32) }),
        allowsSetup: (index) => !this.#hasLegacyClient || this.#canLegacyClientPlay(index),
        onChange: (state) => this.#publish(state),
        onUndelivered: (record) => onUndelivered(this.#game.rules.id, record),
      },
      source,
    );
  }

  /** A deploy may change the rules. Then the match is lost, but the room and its tally are not. */
  #restore({ room }: SuspendedRoom): Room {
    try {
      return this.#open(room);
    } catch (error) {
      this.#services.onError(error, this.roomId);
      return this.#open({ ...room, match: undefined });
    }
  }

  get #hasLegacyClient(): boolean {
    return [...this.#links.values()].some(({ isLegacy }) => isLegacy);
  }

  #canLegacyClientPlay(setupIndex: number): boolean {
    return this.#game.legacy?.supportsSetup?.(setupIndex) ?? true;
  }

  /** A legacy client can't watch, so it comes in only to play. */
  #legacyRefusalOf(id: string): Refusal | undefined {
    const { state } = this.#room;
    if (!this.#canLegacyClientPlay(state.setupIndex)) return "outdated";
    if (memberIdsOf(state).includes(id)) return undefined;
    if (state.seats.length >= seatRangeOf(this.#game.online).max) return "full";
    return state.match && !this.#room.isOpen ? "over" : undefined;
  }

  #noticeOf(state: RoomState): RoomNotice {
    const members = memberIdsOf(state);
    const seats = seatRangeOf(this.#game.online).max;
    return {
      game: this.#game.rules.id,
      listing: listingOf(state, {
        locked: this.#gate.digest !== undefined,
        isOpen: this.#room.isOpen,
        seats,
      }),
      ...this.#origin,
      members,
      isUnvisited: this.#isUnvisited,
      isFixed: members.length > 1 || this.#hasLegacyClient,
    };
  }

  #publish(state = this.#room.state): void {
    const notice = this.#noticeOf(state);
    if (!isDeepStrictEqual(notice, this.metadata)) void this.setMetadata(notice);
  }
}
