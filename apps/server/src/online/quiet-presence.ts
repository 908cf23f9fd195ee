import { RedisPresence } from "@colyseus/redis-presence";
import type { Redis } from "ioredis";

/**
 * Colyseus leaves these calls unawaited, so a failure would end the process. Dropping one is safe:
 * subscriptions are renewed on reconnecting, counts are written again, and a call between processes times out.
 */
export class QuietPresence extends RedisPresence {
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
