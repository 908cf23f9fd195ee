import type { Requester } from "../requester.ts";

interface QueueItem {
  requester: Requester;
  bytes: number;
}

function groupBy<Item extends QueueItem>(items: readonly Item[], by: keyof Requester): Item[][] {
  const groups = new Map<string | undefined, Item[]>();
  for (const item of items) {
    const group = groups.get(item.requester[by]) ?? [];
    group.push(item);
    groups.set(item.requester[by], group);
  }
  return [...groups.values()];
}

const bytesOf = (items: readonly QueueItem[]): number => items.reduce((sum, { bytes }) => sum + bytes, 0);

const largest = <Item extends QueueItem>(groups: Item[][]): Item[] =>
  groups.reduce((max, group) => (bytesOf(group) > bytesOf(max) ? group : max));

/** A round-robin queue with a size limit. Addresses take turns, and so do the players within an address. */
export class FairQueue<Item extends QueueItem> {
  readonly #maxBytes: number;
  /** By address and then by player. A Map keeps its keys in order, and the first has the turn. */
  readonly #queues = new Map<string, Map<string | undefined, Item[]>>();

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  get items(): Item[] {
    return [...this.#queues.values()].flatMap((players) => [...players.values()].flat());
  }

  /** The item whose turn it is. It stays first until it is deleted. */
  get first(): Item | undefined {
    const [players] = this.#queues.values();
    const [playerItems] = players?.values() ?? [];
    return playerItems?.[0];
  }

  /** Adds an item. If the queue is then too large, drops and returns the newest items of the largest requester. */
  add(item: Item): Item[] {
    const { address, player } = item.requester;
    const players = this.#queues.get(address) ?? new Map<string | undefined, Item[]>();
    this.#queues.set(address, players.set(player, [...(players.get(player) ?? []), item]));
    const dropped: Item[] = [];
    for (;;) {
      const waiting = this.items.slice(1);
      if (bytesOf(waiting) <= this.#maxBytes) return dropped;
      const playerItems = largest(groupBy(largest(groupBy(waiting, "address")), "player"));
      dropped.push(playerItems[playerItems.length - 1]);
      this.delete(playerItems[playerItems.length - 1]);
    }
  }

  /** Deleting the first item ends its requester's turn, and moves that requester to the back. */
  delete(item: Item): void {
    const { address, player } = item.requester;
    const players = this.#queues.get(address);
    const rest = players?.get(player)?.filter((other) => other !== item);
    if (!players || !rest) return;
    const hadTurn = item === this.first;
    if (hadTurn || rest.length === 0) players.delete(player);
    if (rest.length > 0) players.set(player, rest);
    if (hadTurn || players.size === 0) this.#queues.delete(address);
    if (players.size > 0) this.#queues.set(address, players);
  }
}
