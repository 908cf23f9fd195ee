import type { Control, Emote, MatchRecord, Profile, RoomClient, RoomView } from "@carom/netplay";
import { joinRoom } from "@carom/netplay/client";
import { getOnlineIdentity, setOnlineName, storeMatch } from "@carom/storage";
import * as v from "valibot";
import type { Manifest } from "../../manifest.ts";
import { readHistoryState, writeHistoryState } from "../../navigation.ts";
import { hrefOf } from "../../routes.ts";
import { guessDevice } from "../page-events.ts";
import { accessTo, storeMissedMatches } from "./lobby-access.ts";
import type { RoomGame } from "./room-screen-state.ts";

/** The name of the value in the history entry that lets a reload show a result once its room is gone. */
const STORED_MATCH = "storedMatch";

interface ConnectionHandlers {
  onChange: (view: RoomView) => void;
  onEmote: (memberId: string, emote: Emote) => void;
  /** One of the player's matches in this room has joined their history. */
  onStored: (record: MatchRecord) => void;
}

/** Keeps this page in its room: it joins, tells the room of the player, stores their matches, and leaves. */
export class RoomConnection<Setup, State, Command, Event, Hud extends object> {
  client: RoomClient<Setup, State, Command, Event> | undefined;
  readonly #game: RoomGame<Setup, State, Command, Event, Hud>;
  readonly #manifest: Manifest;
  readonly #handlers: ConnectionHandlers;
  #code: string;
  #device = guessDevice();
  #signal: AbortSignal | undefined;

  constructor(
    game: RoomGame<Setup, State, Command, Event, Hud>,
    manifest: Manifest,
    code: string,
    handlers: ConnectionHandlers,
  ) {
    this.#game = game;
    this.#manifest = manifest;
    this.#code = code;
    this.#handlers = handlers;
  }

  /** The id of the match that `onStored` was last given, which outlives a reload. */
  get storedMatchId(): string | undefined {
    return readHistoryState(STORED_MATCH, v.string());
  }

  get #profile(): Profile {
    return { name: getOnlineIdentity().name, device: this.#device, isAway: document.hidden };
  }

  /** Joins. Aborting `signal` leaves the room, which closing or reloading the page doesn't. */
  open(signal: AbortSignal): void {
    this.#signal = signal;
    // Not at once: React may mount and unmount on trial, and leaving would close the room.
    const timer = setTimeout(this.rejoin);
    document.addEventListener("visibilitychange", () => this.client?.setProfile(this.#profile), { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(timer);
      this.client?.leave();
    });
  }

  /** Asks for a place anew, which also takes the seat back from another tab. */
  readonly rejoin = (): void => this.#join(false);

  readonly tryPassword = (password: string): void => void this.client?.join(password);

  readonly request = (control: Exclude<Control, { type: "profile" }>): void => this.client?.request(control);

  /** Throws if the name is not valid. */
  readonly setName = (name: string): void => {
    if (name !== getOnlineIdentity().name) setOnlineName(name);
    this.client?.setProfile(this.#profile);
  };

  setDevice(device: Profile["device"]): void {
    this.#device = device;
    this.client?.setProfile(this.#profile);
  }

  #join(isReady: boolean): void {
    const { onChange, onEmote } = this.#handlers;
    let connection: RoomView["connection"] = "joining";
    let shouldGetReady = isReady;
    const handleChange = (view: RoomView): void => {
      if (this.#signal?.aborted) return;
      if (view.movedTo !== undefined) {
        this.#move(view.movedTo, view);
        return;
      }
      const hasChanged = view.connection !== connection;
      connection = view.connection;
      if (hasChanged && (connection === "connected" || view.failure?.code === "missing"))
        void this.#storeMissedMatches();
      if (shouldGetReady && connection === "connected") {
        shouldGetReady = false;
        this.request({ type: "ready", isReady: true });
      }
      onChange(view);
    };
    this.client = joinRoom(accessTo(this.#game), {
      code: this.#code,
      profile: this.#profile,
      onChange: handleChange,
      onEmote,
      onRecord: (record) => this.#store(record),
    });
    onChange(this.client.view);
  }

  /** A quick match goes on in another room, whose address replaces this one's. Whoever was ready stays so. */
  #move(code: string, { room, id }: RoomView): void {
    this.#code = code;
    writeHistoryState({}, hrefOf({ name: "room", game: this.#manifest.id, code }));
    this.#join(room?.members.some((member) => member.id === id && member.isReady) === true);
  }

  /** Rejects unless the match is stored for good, so that the server keeps it. */
  async #store(record: MatchRecord): Promise<void> {
    const isKept = await storeMatch(this.#manifest, this.#game, record);
    this.#showStored(record);
    if (!isKept) throw new Error(`The browser's storage did not take match ${record.id}`);
  }

  async #storeMissedMatches(): Promise<void> {
    const records = await storeMissedMatches(this.#game, this.#manifest);
    const last = records.findLast(({ room }) => room === this.#code);
    if (last) this.#showStored(last);
  }

  #showStored(record: MatchRecord): void {
    if (this.#signal?.aborted) return;
    writeHistoryState({ [STORED_MATCH]: record.id });
    this.#handlers.onStored(record);
  }
}
