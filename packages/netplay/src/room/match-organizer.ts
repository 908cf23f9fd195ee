import { defaultSetupIndexOf, type OnlineGame, seatRangeOf, setupsOf } from "../online.ts";
import type { Device, Presence, SeriesFormat, SeriesState } from "../room-state.ts";
import { Match, type Timing } from "./match.ts";
import { canStart, type Member, presenceOf } from "./member.ts";
import type { Roster } from "./roster.ts";
import { newSeries, seriesFor, withWin } from "./series.ts";
import type { MatchSnapshot, RoomSnapshot } from "./snapshot.ts";

export interface OrganizerOptions extends Timing {
  game: OnlineGame;
  /** A fresh id and seed. */
  newMatch: () => { id: string; seed: number };
  /** Whether the host may choose the setup with this index now. Without it, any may be chosen. */
  allowsSetup?: (index: number) => boolean;
}

/** Decides who plays whom in a room, and on what setup. It starts each match, and counts its result. */
export class MatchOrganizer {
  /** The one that is on, or else the last. */
  match: Match | undefined;
  setupIndex: number;
  series: SeriesState;
  readonly #roster: Roster;
  readonly #options: OrganizerOptions;

  constructor(roster: Roster, options: OrganizerOptions, snapshot?: RoomSnapshot) {
    this.#roster = roster;
    this.#options = options;
    const { online } = options.game;
    const isOffered = snapshot !== undefined && snapshot.setupIndex < setupsOf(online).length;
    this.setupIndex = isOffered ? snapshot.setupIndex : defaultSetupIndexOf(online);
    this.series = snapshot?.series ?? newSeries("winner-stays");
    this.match = snapshot?.match && this.#openMatch(snapshot.match);
  }

  get isMatchOn(): boolean {
    return this.match !== undefined && this.match.phase !== "over";
  }

  /** Everyone plays on one device, so that scores compare. A mouse can play a touch setup, but not the reverse. */
  get device(): Device {
    return this.#roster.seats.some(({ device }) => device === "touch") ? "touch" : "mouse";
  }

  /** Whether every seated player who is connected is ready. */
  get isEveryoneReady(): boolean {
    return this.#roster.seats.every((member) => canStart(member) || !member.peer);
  }

  isPlaying(member: Member): boolean {
    return this.isMatchOn && this.match?.seatOf(member.id) !== undefined;
  }

  /** False if there is no such setup. The others agreed to the old one, so they must get ready again. */
  chooseSetup(index: number): boolean {
    if (index >= setupsOf(this.#options.game.online).length) return false;
    if (this.#options.allowsSetup?.(index) === false) return false;
    if (index !== this.setupIndex) for (const member of this.#roster.seats) member.isReady = false;
    this.setupIndex = index;
    return true;
  }

  chooseFormat(format: SeriesFormat): void {
    if (format !== this.series.format) this.series = newSeries(format);
  }

  /** Starts a match with those who are ready, if they are enough. */
  start(): Match | undefined {
    const { rules, online } = this.#options.game;
    const players = this.#roster.seats.filter(canStart);
    if (this.isMatchOn || players.length < seatRangeOf(online).min) return undefined;
    const { id, seed } = this.#options.newMatch();
    const setup = { ...setupsOf(online)[this.setupIndex], device: this.device };
    const recording = { game: rules.id, version: rules.version, setup, seed, pages: [], endedAt: 0 };
    this.match = this.#openMatch({
      id,
      players: players.map((member) => ({ id: member.id, name: member.name, number: member.number })),
      recordings: online.kind === "race" ? players.map(() => recording) : [recording],
      nowMs: 0,
      forfeited: [],
    });
    this.match.start();
    this.series = seriesFor(
      this.series,
      players.map((member) => member.id),
    );
    for (const member of players) Object.assign(member, { isReady: false, matchId: id });
    return this.match;
  }

  /** Counts a finished match in the tally and the series, and fills the seats for the next. */
  settle({ players, result }: Match): void {
    const roster = this.#roster;
    const { kind } = this.#options.game.online;
    const winner = result?.winner === undefined ? undefined : roster.find(players[result.winner].id);
    if (winner) {
      winner.wins++;
      this.series = withWin(this.series, winner.id);
    }
    // The first move is an advantage, so it goes round.
    if (kind === "turns") roster.seats.push(...roster.seats.splice(0, 1));
    if (kind === "race" || this.series.winner === undefined) return;
    const losers = players.flatMap(({ id }) => (id === winner?.id ? [] : (roster.find(id) ?? [])));
    for (const loser of losers.slice(0, roster.queue.length)) roster.rotate(loser);
  }

  #openMatch(snapshot: MatchSnapshot): Match {
    const presenceOfId = (id: string): Presence => {
      const member = this.#roster.find(id);
      return member ? presenceOf(member) : "left";
    };
    const { game, returnMs, resumeCountdownMs } = this.#options;
    return new Match(snapshot, { game, returnMs, resumeCountdownMs, presenceOf: presenceOfId });
  }
}
