import { type Emote, type MatchRecord, type RoomView, seatRangeOf } from "@carom/netplay";
import { Observable } from "@carom/storage";
import type { Manifest } from "../../manifest.ts";
import { emotesMuted } from "../../settings/emotes.ts";
import { eachFrame } from "../frame-loop.ts";
import { guessDevice } from "../page-events.ts";
import { DRAW_AFTER_END_MS, ENDING_MS } from "../run-controller.ts";
import { hasSameValues } from "../screen-state.ts";
import { COUNTDOWN_SOUND, createSoundPlayer, START_SOUND } from "../sounds.ts";
import { Playfield } from "./playfield.ts";
import { reasonToReturn } from "./reason-to-return.ts";
import { describeMissedMatch } from "./result-text.ts";
import { RoomConnection } from "./room-connection.ts";
import {
  isInRoom,
  isPlaying,
  openMatchOf,
  ownSeatOf,
  type RoomGame,
  type RoomScreenState,
} from "./room-screen-state.ts";

const EMOTE_MS = 4000;
const MAX_SHOWN_EMOTES = 3;

const toSeconds = (ms: number): number => Math.max(0, Math.ceil(ms / 1000));

/** Runs the page of a room: it decides what is on the playfield, counts down, and owns the frame loop. */
export class RoomController<Setup, State, Command, Event, Hud extends object> {
  readonly screen: Observable<RoomScreenState<Setup, State, Hud>>;
  readonly connection: RoomConnection<Setup, State, Command, Event, Hud>;
  readonly #game: RoomGame<Setup, State, Command, Event, Hud>;
  #playfield: Playfield<Setup, State, Command, Event, Hud> | undefined;
  #play: ReturnType<typeof createSoundPlayer> | undefined;
  /** The last match that was seen in play, and the last whose result was put away for a warm-up. */
  #playedMatchId: string | undefined;
  #dismissedMatchId: string | undefined;
  /** How long the playfield has shown the end of a match. */
  #endedMs = 0;
  #emoteCount = 0;

  /** It has no side effects, since React may construct one and throw it away. */
  constructor(game: RoomGame<Setup, State, Command, Event, Hud>, manifest: Manifest, code: string) {
    this.#game = game;
    this.connection = new RoomConnection(game, manifest, code, {
      onChange: (view) => this.#showView(view),
      onEmote: (memberId, emote) => this.#showEmote(memberId, emote),
      onStored: (record) => this.#showStored(record),
    });
    this.screen = new Observable<RoomScreenState<Setup, State, Hud>>({
      view: { connection: "joining", receivedMs: 0 },
      device: guessDevice(),
      storedMatchId: this.connection.storedMatchId,
      countdownSeconds: 0,
      emotes: [],
    });
  }

  /** Joins the room and works in `host`. Aborting `signal` leaves the room. */
  readonly attach = (host: HTMLElement, signal: AbortSignal): void => {
    this.#play = createSoundPlayer(signal);
    const playfield = new Playfield(this.#game, { host, play: this.#play, tell: this.#tell });
    this.#playfield = playfield;
    signal.addEventListener("abort", () => playfield.clear());
    this.connection.open(signal);

    const setDevice = ({ pointerType }: PointerEvent): void => {
      const device = pointerType === "mouse" ? "mouse" : "touch";
      this.connection.setDevice(device);
      this.#update({ device });
    };
    addEventListener("pointerdown", setDevice, { signal, capture: true });
    document.addEventListener("visibilitychange", () => this.#update({ call: undefined }), { signal });
    eachFrame(signal, (timeStamp, elapsedMs) => {
      try {
        this.#frame(playfield, timeStamp, elapsedMs);
      } catch (error) {
        this.#update({ crash: { error } });
      }
    });
  };

  /** Takes the pointer lock, or whatever else the view needs for play. Call it from a click. */
  readonly engage = (): void => this.#playfield?.engage();

  /** Frees the pointer, so that a dialog can be answered. */
  readonly disengage = (): void => this.#playfield?.disengage();

  readonly #tell = (message: string): void =>
    this.#update({ notice: { id: (this.screen.get().notice?.id ?? 0) + 1, message } });

  #update(changes: Partial<RoomScreenState<Setup, State, Hud>>): void {
    if (!hasSameValues(this.screen.get(), changes)) this.screen.set({ ...this.screen.get(), ...changes });
  }

  #showView(view: RoomView): void {
    const call = document.hidden ? reasonToReturn(this.screen.get().view, view) : undefined;
    if (call !== undefined) this.#play?.(START_SOUND);
    this.#update({ view, followsMatch: this.#followsMatch(view), call: call ?? this.screen.get().call });
  }

  /** If the room has gone on to another match while the player was away, their own gets no sheet, and so a notice. */
  #showStored(record: MatchRecord): void {
    const { connection, room } = this.screen.get().view;
    this.#update({ storedMatchId: record.id });
    if (connection === "connected" && room?.match?.id !== record.id) this.#tell(describeMissedMatch(record));
  }

  #showEmote(memberId: string, emote: Emote): void {
    const { emotes, view } = this.screen.get();
    if (emotesMuted.get() && memberId !== view.id) return;
    const shown = { key: this.#emoteCount++, memberId, emote };
    this.#update({ emotes: [...emotes, shown].slice(-MAX_SHOWN_EMOTES) });
    setTimeout(
      () => this.#update({ emotes: this.screen.get().emotes.filter((each) => each !== shown) }),
      EMOTE_MS,
    );
  }

  #frame(
    playfield: Playfield<Setup, State, Command, Event, Hud>,
    timeStamp: number,
    elapsedMs: number,
  ): void {
    const { view, hud: oldHud } = this.screen.get();
    const oldView = playfield.view;
    this.#chooseWhatToShow(playfield, view);
    if (playfield.view !== oldView) this.#endedMs = 0;
    const { endingMs = ENDING_MS } = this.#game;
    if (this.#endedMs < endingMs + DRAW_AFTER_END_MS) playfield.frame(timeStamp, elapsedMs);

    const { state, match: driver, needsClick } = playfield;
    const hud = state === undefined ? undefined : this.#game.hud(state);
    this.#update({
      shown: driver ? "match" : playfield.view && "warm-up",
      hud: hud && hasSameValues(oldHud, hud) ? oldHud : hud,
      run: driver?.replica,
      shownSeat: this.connection.client?.match.shownSeat,
      tools: playfield.view?.tools,
      footer: playfield.view?.footer,
      needsClick,
    });
    this.#updateEnding(view, driver !== undefined, elapsedMs);
    this.#updateClocks(view, driver ? state : undefined);
  }

  /** Whether the page is about the room's match: one that is on, or the last if this member played or saw it. */
  #followsMatch(view: RoomView): boolean {
    const { room, id } = view;
    if (!room?.match?.result) return room?.match !== undefined;
    const isReady = room.members.some((member) => member.id === id && member.isReady);
    // Someone who is ready for a match that lacks players has seen enough of the last one.
    if (isReady && room.seats.length < seatRangeOf(this.#game.online).min)
      this.#dismissedMatchId = room.match.id;
    const wasThere = ownSeatOf(view) !== undefined || this.connection.client?.match.replica !== undefined;
    return wasThere && room.match.id !== this.#dismissedMatchId;
  }

  #chooseWhatToShow(playfield: Playfield<Setup, State, Command, Event, Hud>, view: RoomView): void {
    const { followsMatch, device } = this.screen.get();
    const match = this.connection.client?.match;
    if (!match || !isInRoom(view)) playfield.clear();
    else if (followsMatch) playfield.showMatch(match, isPlaying(view));
    else playfield.showWarmUp(device);
  }

  /** The end stays in view for a moment before the results, unless it came by a forfeit or before this page was opened. */
  #updateEnding(view: RoomView, isMatchShown: boolean, elapsedMs: number): void {
    const match = view.room?.match;
    const seat = ownSeatOf(view);
    const isOver = match?.result !== undefined || (seat !== undefined && view.standings?.[seat].isDone);
    if (!match || !isMatchShown || !isOver) {
      if (match && !isOver) this.#playedMatchId = match.id;
      this.#endedMs = 0;
      this.#update({ endedMatchId: undefined });
      return;
    }
    this.#endedMs += elapsedMs;
    const wasSeen = this.#playedMatchId === match.id && (match.result?.reason ?? "finished") === "finished";
    if (!wasSeen || this.#endedMs >= (this.#game.endingMs ?? ENDING_MS))
      this.#update({ endedMatchId: match.id });
  }

  #updateClocks(view: RoomView, state: State | undefined): void {
    const now = performance.now();
    const sinceMs = now - view.receivedMs;
    const match = view.connection === "connected" ? openMatchOf(view) : undefined;
    const ownCountdownMs =
      match?.phase === "playing" && state !== undefined ? this.#game.countdownMs?.(state) : 0;
    // The server's word ends its countdown, so the last second lasts until that arrives.
    const countdownSeconds =
      match?.phase === "countdown"
        ? Math.max(1, toSeconds(match.waitMs - sinceMs))
        : toSeconds(ownCountdownMs ?? 0);
    if (countdownSeconds > 0 && countdownSeconds !== this.screen.get().countdownSeconds)
      this.#play?.(COUNTDOWN_SOUND);
    else if (countdownSeconds < this.screen.get().countdownSeconds && match?.phase === "playing")
      this.#play?.(START_SOUND);

    const waitMs = match?.phase === "paused" ? match.waitMs : view.room?.readyWithinMs;
    const playedMs = this.connection.client?.match.clock.at(now) ?? 0;
    const deadlineMs = openMatchOf(view)?.deadlineMs;
    this.#update({
      countdownSeconds,
      waitSeconds: waitMs === undefined ? undefined : toSeconds(waitMs - sinceMs),
      secondsLeft: deadlineMs === undefined ? undefined : toSeconds(deadlineMs - playedMs),
    });
  }
}
