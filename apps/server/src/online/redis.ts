// Shares a lobby among processes. Redis holds only copies, so it may stop, and come back empty.
import { LocalDriver, matchMaker } from "@colyseus/core";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import { HttpError } from "../http-error.ts";
import { log } from "../log.ts";
import type { Directory, ListedRoom } from "./directory.ts";

/** A hash of each process's rooms, by its id. */
const ROOMS_KEY = "carom:rooms";
const START_TIMEOUT_MS = 10_000;
const COMMAND_TIMEOUT_MS = 2000;
const RECONNECT_MS = 500;
const REPUBLISH_MS = 1000;
/** After an outage the other processes need this long to reconnect and publish. Until then rooms may seem missing. */
const SETTLE_MS = 3000;

const NO_ANSWER = "The lobby is closed for now, because the server's Redis doesn't answer. Matches go on.";

/**
 * Colyseus leaves these calls unawaited, so a failure would end the process. Dropping one is safe:
 * subscriptions are renewed on reconnecting, counts are written again, and a call between processes times out.
 */
class QuietPresence extends RedisPresence {
  constructor(redis: Redis) {
    super(redis);
    // These would log every attempt to reconnect.
    for (const connection of [this.pub, this.sub])
      connection.removeAllListeners("error").on("error", () => {});
  }

  /** Resolves once both connections are up. */
  async connected(): Promise<void> {
    await Promise.all(
      [this.pub, this.sub].map((each) => new Promise((resolve) => each.once("ready", resolve))),
    );
  }

  override subscribe(...args: Parameters<RedisPresence["subscribe"]>): Promise<this> {
    return super.subscribe(...args).catch(() => this);
  }

  override unsubscribe(...args: Parameters<RedisPresence["unsubscribe"]>): Promise<this> {
    return super.unsubscribe(...args).catch(() => this);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(() => {});
  }

  override hset(key: string, field: string, value: string): Promise<boolean> {
    return super.hset(key, field, value).catch(() => false);
  }

  override hdel(key: string, field: string): Promise<boolean> {
    return super.hdel(key, field).catch(() => false);
  }

  override shutdown(): void {
    for (const connection of [this.pub, this.sub]) connection.disconnect();
  }
}

/** Publishes this process's rooms whenever they change. */
class PublishingDriver extends LocalDriver {
  readonly #presence: QuietPresence;

  constructor(presence: QuietPresence) {
    super();
    this.#presence = presence;
  }

  async publish(): Promise<void> {
    if (matchMaker.state === matchMaker.MatchMakerState.READY)
      await this.#presence.hset(ROOMS_KEY, matchMaker.processId, JSON.stringify(this.rooms));
  }

  override async insert(room: ListedRoom): Promise<boolean> {
    const inserted = await super.insert(room);
    await this.publish();
    return inserted;
  }

  override persist(room: ListedRoom, create?: boolean): boolean {
    const persisted = super.persist(room, create);
    void this.publish();
    return persisted;
  }

  override remove(roomId: string): boolean {
    const removed = super.remove(roomId);
    if (removed) void this.publish();
    return removed;
  }

  /** Colyseus calls this for a process that shuts down, or is found dead. */
  override async cleanup(processId: string): Promise<void> {
    await this.#presence.hdel(ROOMS_KEY, processId);
  }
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
  const driver = new PublishingDriver(presence);
  const timer = setInterval(() => void driver.publish(), REPUBLISH_MS);
  return {
    driver,
    presence,
    async others() {
      if (performance.now() < settledAt) throw new HttpError(503, NO_ANSWER);
      const published = await redis.hgetall(ROOMS_KEY).catch((cause: unknown) => {
        throw new HttpError(503, NO_ANSWER, { cause });
      });
      return (
        Object.entries(published)
          .filter(([processId]) => processId !== matchMaker.processId)
          // oxlint-disable-next-line typescript/no-unsafe-return -- `publish` wrote it
          .flatMap(([, rooms]): ListedRoom[] => JSON.parse(rooms))
      );
    },
    close() {
      clearInterval(timer);
      presence.shutdown();
    },
  };
}
