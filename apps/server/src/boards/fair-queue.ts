import type { Sender } from "../sender.ts";

interface Sized {
  sender: Sender;
  bytes: number;
}

function groupBy<Item extends Sized>(items: readonly Item[], by: keyof Sender): Item[][] {
  const groups = new Map<string | undefined, Item[]>();
  for (const item of items) {
    const group = groups.get(item.sender[by]) ?? [];
    group.push(item);
    groups.set(item.sender[by], group);
  }
  return [...groups.values()];
}

const bytesOf = (items: readonly Sized[]): number => items.reduce((sum, { bytes }) => sum + bytes, 0);

const largest = <Item extends Sized>(groups: Item[][]): Item[] =>
  groups.reduce((most, group) => (bytesOf(group) > bytesOf(most) ? group : most));

/** Addresses take turns, and within an address its players do. */
export class FairQueue<Item extends Sized> {
  readonly #maxBytes: number;
  /** By address and then by player. A Map keeps its keys in order, and the first has the turn. */
  readonly #lanes = new Map<string, Map<string | undefined, Item[]>>();

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  get items(): Item[] {
    return [...this.#lanes.values()].flatMap((players) => [...players.values()].flat());
  }

  /** The item whose turn it is. It stays first until it is deleted. */
  get first(): Item | undefined {
    const [players] = this.#lanes.values();
    const [lane] = players?.values() ?? [];
    return lane?.[0];
  }

  /** Gives what is pushed out if the queue is now too large: the newest items of whoever has the most in it. */
  add(item: Item): Item[] {
    const { address, player } = item.sender;
    const players = this.#lanes.get(address) ?? new Map<string | undefined, Item[]>();
    this.#lanes.set(address, players.set(player, [...(players.get(player) ?? []), item]));
    const dropped: Item[] = [];
    for (;;) {
      const waiting = this.items.slice(1);
      if (bytesOf(waiting) <= this.#maxBytes) return dropped;
      const lane = largest(groupBy(largest(groupBy(waiting, "address")), "player"));
      dropped.push(lane[lane.length - 1]);
      this.delete(lane[lane.length - 1]);
    }
  }

  /** Deleting the first item ends its sender's turn: they go behind all who came meanwhile. */
  delete(item: Item): void {
    const { address, player } = item.sender;
    const players = this.#lanes.get(address);
    const rest = players?.get(player)?.filter((other) => other !== item);
    if (!players || !rest) return;
    const hadTurn = item === this.first;
    if (hadTurn || rest.length === 0) players.delete(player);
    if (rest.length > 0) players.set(player, rest);
    if (hadTurn || players.size === 0) this.#lanes.delete(address);
    if (players.size > 0) this.#lanes.set(address, players);
  }
}
