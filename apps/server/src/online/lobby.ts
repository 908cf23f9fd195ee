import {
  type Guest,
  type HostedGame,
  type HostedRoom,
  type ListedRoom,
  type NewRoom,
  RoomHost,
  type SeatOptions,
} from "@carom/netplay/server";
import { matchMaker } from "@colyseus/core";
import { ONLINE_GAMES } from "../games.ts";
import type { Database } from "../leaderboards/table-types.ts";
import { SEATS_PER_PLAYER } from "../limits.ts";
import { log } from "../log.ts";
import type { Settings } from "../settings.ts";
import { type Directory, findRoom, type KnownRoom, reachableRooms } from "./directory.ts";
import { MissedMatches } from "./missed-matches.ts";
import { mergeQueues, seatInQueue } from "./quick-match.ts";
import { refused, roomUnavailable } from "./refusals.ts";
import { newCode } from "./room-code.ts";
import { SuspendedRooms } from "./suspended-rooms.ts";

const MERGE_MS = 500;
const EXPIRE_MS = 3_600_000;

/** Who asks the lobby, and about which game. */
export interface Visitor extends Guest {
  game: HostedGame;
  isLegacy: boolean;
}

/** It drops Colyseus's error, whose message repeats the call's arguments, and so a password. */
function failToReachRoom(): never {
  throw roomUnavailable();
}

/** Makes rooms in this process, gives out places in those of every process, and carries rooms over a restart. */
export class Lobby {
  readonly missedMatches: MissedMatches;
  readonly #directory: Directory;
  readonly #suspended: SuspendedRooms;
  readonly #host: RoomHost;
  readonly #roomsPerAddress: number;
  readonly #timers: NodeJS.Timeout[];
  /** The work under way that may open a room. */
  readonly #opening = new Set<Promise<unknown>>();
  #lastInLine: Promise<unknown> = Promise.resolve();
  #merging: Promise<unknown> | undefined;
  #isStopping = false;

  constructor(db: Database, directory: Directory, settings: Settings) {
    this.missedMatches = new MissedMatches(db);
    this.#directory = directory;
    this.#suspended = new SuspendedRooms(db);
    this.#roomsPerAddress = settings.roomsPerAddress;
    this.#host = new RoomHost({
      games: ONLINE_GAMES,
      returnMs: settings.returnMs,
      resumeCountdownMs: settings.resumeCountdownMs,
      wrongPasswordsPerMinute: settings.wrongPasswordsPerMinute,
      onUndelivered: (game, record) => this.missedMatches.add(game, record),
      onError: (err, room) => log.error({ err, room }, "A room has a fault, and its match ends"),
    });
    this.#expireRows();
    this.#timers = [
      setInterval(() => this.#merge(), MERGE_MS).unref(),
      setInterval(() => this.#expireRows(), EXPIRE_MS).unref(),
    ];
  }

  /** Gives the code of a new room. A repeated request, as from a double click, gets the same room. */
  create(visitor: Visitor, title: string, password: string): Promise<string> {
    return this.#directory.withLock(visitor.id, () =>
      this.#oneAtATime(async () => {
        const rooms = await reachableRooms(this.#directory);
        for (const { roomId, metadata } of rooms) {
          const { game, members, listing, isUnvisited } = metadata;
          if (!isUnvisited || game !== visitor.game.rules.id || members[0] !== visitor.id) continue;
          if (listing.isQuick || listing.title !== title) continue;
          const isSame = await matchMaker
            .remoteRoomCall<HostedRoom, "isUnvisitedWith">(roomId, "isUnvisitedWith", [password])
            .catch(() => false);
          if (isSame) return roomId;
        }
        return this.#openNew(visitor, rooms, { title, password, isQuick: false });
      }),
    );
  }

  /** Gives the code of a quick match's room, in which a seat waits. */
  quickMatch(visitor: Visitor): Promise<string> {
    return this.#oneAtATime(async () => {
      const rooms = await reachableRooms(this.#directory);
      const code = await seatInQueue(rooms, visitor.game.rules.id, visitor.id);
      return code ?? this.#openNew(visitor, rooms, { title: "", password: "", isQuick: true });
    });
  }

  /** Gives a reservation for a socket to a room, which is opened again first if it was suspended. */
  async join(visitor: Visitor, code: string, password: string): Promise<matchMaker.ISeatReservation> {
    const { id, address, isLegacy, game } = visitor;
    const room = (await findRoom(this.#directory, code)) ?? (await this.#restore(game, code));
    if (!room) throw refused("missing");
    if (room.metadata.game !== game.rules.id) throw refused("other-game", { game: room.metadata.game });
    if (room.isUnreachable) throw roomUnavailable();
    const admission = await matchMaker
      .remoteRoomCall<HostedRoom, "admit">(code, "admit", [{ id, address }, password, isLegacy])
      .catch(failToReachRoom);
    if (admission === "closing") throw roomUnavailable();
    if (admission !== "admitted") throw refused(admission);
    const options: SeatOptions = { id, isLegacy };
    return matchMaker.reserveSeatFor(room, options).catch(failToReachRoom);
  }

  /** Whether someone has a place in a room, open or suspended. */
  async hasPlace(id: string, code: string): Promise<boolean> {
    const room = (await findRoom(this.#directory, code))?.metadata ?? (await this.#suspended.find(code));
    return room?.members.includes(id) ?? false;
  }

  /** Opens no more rooms, and stores those of this process, with the records that their players did not get. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    for (const timer of this.#timers) clearInterval(timer);
    await Promise.allSettled([...this.#opening, this.#merging]);
    await this.#host
      .suspend((rooms) => this.#suspended.save(rooms))
      .catch((err: unknown) => log.error({ err }, "The rooms could not be stored, so their matches end"));
    await this.missedMatches.stop();
  }

  /** Refuses work that may open a room unless this process will be there to suspend it. */
  async #whileRunning<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#isStopping || matchMaker.state !== matchMaker.MatchMakerState.READY) throw roomUnavailable();
    const done = work();
    this.#opening.add(done);
    return done.finally(() => this.#opening.delete(done));
  }

  /** Each request sees the rooms of those before it, so that limits hold and two who ask at once meet. */
  #oneAtATime<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#lastInLine.then(() => this.#whileRunning(work));
    this.#lastInLine = done.catch(() => {});
    return done;
  }

  async #openNew(
    { id, address, game }: Visitor,
    rooms: ListedRoom[],
    options: Omit<NewRoom, "code" | "creator">,
  ): Promise<string> {
    if (rooms.filter(({ metadata }) => metadata.members.includes(id)).length >= SEATS_PER_PLAYER)
      throw refused("seats");
    if (rooms.filter(({ metadata }) => metadata.owner === address).length >= this.#roomsPerAddress)
      throw refused("rooms");
    const taken = new Set(rooms.map(({ roomId }) => roomId));
    let code = newCode();
    while (taken.has(code)) code = newCode();
    await this.#host.open(game, { ...options, code, creator: { id, address } });
    await this.#directory.publish();
    return code;
  }

  /**
   * A room is always in the directory, in the database, or in both: it is added to one before it leaves the other.
   * It may have gone back to the directory since that was read, so the directory has the last word.
   */
  async #restore(game: HostedGame, code: string): Promise<KnownRoom | undefined> {
    const stored = await this.#suspended.find(code);
    if (stored && stored.game !== game.rules.id) throw refused("other-game", { game: stored.game });
    if (stored) {
      const isClaimed = await this.#whileRunning(() =>
        this.#suspended.take(code, async (room) => {
          await this.#host.open(game, room);
          await this.#directory.publish();
        }),
      );
      if (!isClaimed) throw roomUnavailable();
    }
    return findRoom(this.#directory, code);
  }

  #merge(): void {
    // It fails only while Redis is down, which the directory logs.
    this.#merging ??= mergeQueues(this.#host, this.#directory)
      .catch(() => {})
      .finally(() => (this.#merging = undefined));
  }

  #expireRows(): void {
    Promise.all([this.#suspended.deleteExpired(), this.missedMatches.deleteExpired()]).catch((err: unknown) =>
      log.warn({ err }, "Expired rooms and matches could not be deleted"),
    );
  }
}
