// Shares a lobby among processes. Redis holds only copies, so it may stop, and come back empty.
import { setTimeout as delay } from "node:timers/promises";
import { type IRoomCache, LocalDriver, matchMaker } from "@colyseus/core";
import { Redis } from "ioredis";
import { HttpError } from "../http-error.ts";
import { log } from "../log.ts";
import type { Directory, KnownRoom } from "./directory.ts";
import { QuietPresence } from "./quiet-presence.ts";

/**
 * A set with a name for each process. That name is a key, which holds the process's rooms and expires, and a channel,
 * to which only the process subscribes. So a killed process is noticed at once, and a lost machine when its key ages.
 */
const PROCESSES_KEY = "carom:processes";
/** A process that has not published for this long is unreachable. If it is also disconnected, it is gone. */
const STALE_MS = 5000;
/** One that is still connected may only be stalled, so its players are asked to try again for this long. */
const ROOMS_EXPIRY_MS = 30_000;
const REPUBLISH_MS = 1000;
/** Changes within this time are published together. */
const PUBLISH_DELAY_MS = 100;
const LOCK_EXPIRY_MS = 3000;
const LOCK_RETRY_MS = 25;
const START_TIMEOUT_MS = 10_000;
const COMMAND_TIMEOUT_MS = 2000;
const RECONNECT_MS = 500;
/** After an outage the other processes need this long to reconnect and publish. Until then rooms may seem missing. */
const SETTLE_MS = 3000;

const NO_ANSWER = "The lobby is closed for now, because the server's Redis doesn't answer. Matches go on.";

function failToAnswer(cause: unknown): never {
  throw new HttpError(503, NO_ANSWER, { cause });
}

const ownName = (): string => `carom:rooms:${matchMaker.processId}`;

/** Publishes this process's rooms whenever they change. A failure is ignored, since they are published every second. */
class PublishingDriver extends LocalDriver {
  readonly #redis: Redis;
  readonly #presence: QuietPresence;
  #subscribed: Promise<unknown> | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(redis: Redis, presence: QuietPresence) {
    super();
    this.#redis = redis;
    this.#presence = presence;
  }

  async publish(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (matchMaker.state !== matchMaker.MatchMakerState.READY) return;
    await (this.#subscribed ??= this.#presence.subscribe(ownName(), () => {}));
    await Promise.allSettled([
      this.#redis.set(ownName(), JSON.stringify(this.rooms), "PX", ROOMS_EXPIRY_MS),
      this.#redis.sadd(PROCESSES_KEY, ownName()),
    ]);
  }

  override persist(room: IRoomCache, create?: boolean): boolean {
    this.#publishSoon();
    return super.persist(room, create);
  }

  override remove(roomId: string): boolean {
    this.#publishSoon();
    return super.remove(roomId);
  }

  /** Withdraws this process's rooms. Colyseus calls it on shutting down. */
  override async cleanup(): Promise<void> {
    await this.#redis.del(ownName()).catch(() => {});
  }

  #publishSoon(): void {
    this.#timer ??= setTimeout(() => void this.publish(), PUBLISH_DELAY_MS).unref();
  }
}

async function readRoomsOf(redis: Redis, name: string): Promise<KnownRoom[]> {
  const [json, expiresInMs, [, subscribers]] = await Promise.all([
    redis.get(name),
    redis.pttl(name),
    redis.pubsub("NUMSUB", name),
  ]);
  const isStale = ROOMS_EXPIRY_MS - expiresInMs > STALE_MS;
  const isDisconnected = subscribers === 0;
  if (isStale && isDisconnected) {
    await redis.srem(PROCESSES_KEY, name);
    return [];
  }
  // oxlint-disable-next-line typescript/no-unsafe-assignment -- `publish` wrote it
  const rooms: KnownRoom[] = JSON.parse(json ?? "[]");
  for (const room of rooms) room.isUnreachable = isStale || isDisconnected;
  return rooms;
}

async function readOtherRooms(redis: Redis): Promise<KnownRoom[]> {
  const names = (await redis.smembers(PROCESSES_KEY)).filter((name) => name !== ownName());
  return (await Promise.all(names.map((name) => readRoomsOf(redis, name)))).flat();
}

export async function shareThrough(url: string): Promise<Directory> {
  const redis = new Redis(url, {
    // While Redis is away a command fails at once, and is never sent late.
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: COMMAND_TIMEOUT_MS,
    retryStrategy: () => RECONNECT_MS,
    // The presence subscribes again by itself.
    autoResubscribe: false,
  });
  const presence = new QuietPresence(redis);
  const silence = new Promise((_, reject) => {
    setTimeout(() => reject(new Error("Redis doesn't answer at REDIS_URL")), START_TIMEOUT_MS).unref();
  });
  await Promise.race([presence.connected(), silence]);

  let settledAt = 0;
  const onLost = (): void => {
    if (settledAt < Infinity) log.error("The connection to Redis is lost");
    settledAt = Infinity;
  };
  redis.on("reconnecting", onLost).on("ready", () => {
    log.info("Redis answers again");
    settledAt = performance.now() + SETTLE_MS;
  });
  const driver = new PublishingDriver(redis, presence);
  const timer = setInterval(() => void driver.publish(), REPUBLISH_MS);
  return {
    driver,
    presence,
    async others() {
      if (performance.now() < settledAt) throw new HttpError(503, NO_ANSWER);
      return readOtherRooms(redis).catch(failToAnswer);
    },
    publish: () => driver.publish(),
    async withLock(name, work) {
      const key = `carom:lock:${name}`;
      while (!(await redis.set(key, "", "PX", LOCK_EXPIRY_MS, "NX").catch(failToAnswer)))
        await delay(LOCK_RETRY_MS);
      return work().finally(() => redis.del(key).catch(() => {}));
    },
    close() {
      clearInterval(timer);
      presence.shutdown();
    },
  };
}
