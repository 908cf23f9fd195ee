import { modeOf } from "@carom/engine";
import { seatRangeOf } from "@carom/netplay";
import { Button, ButtonLink, Hint, Icon } from "@carom/ui";
import { Check } from "lucide";
import type { ReactNode } from "react";
import { m } from "#messages";
import { hrefOf } from "../../routes.ts";
import { raceScoreText } from "../../runtime/online/result-text.ts";
import { Sheet } from "../Sheet.tsx";
import { Invitation } from "./Invitation.tsx";
import { LastResult, summaryOfMatch } from "./LastResult.tsx";
import { MatchDetails } from "./MatchDetails.tsx";
import { useStoredMatch, WatchLink } from "./MatchResults.tsx";
import { Members } from "./Members.tsx";
import { HowToPlay, RoomOptions } from "./RoomOptions.tsx";
import styles from "./room.module.css";
import type { RoomProps } from "./room-props.ts";
import { roomTitle, seriesText, waitText } from "./room-text.ts";
import { SeatButton } from "./SeatButton.tsx";
import { fullSetupsOf, setupName } from "./setup-text.ts";
import { useSinglePress } from "./use-single-press.ts";

/** With more members than this, the options come before their list, which would push them out of view. */
const MAX_MEMBERS_ABOVE_OPTIONS = 6;

/** The top of the sheet before a match: the room's title, with the invitation while more players are wanted. */
function Welcome<Setup, State, Command, Event, Hud extends object>({
  manifest,
  screen,
  room,
  isInviting,
  lacksPlayers,
}: RoomProps<Setup, State, Command, Event, Hud> & { isInviting: boolean; lacksPlayers: boolean }): ReactNode {
  const hasWarmUp = screen.shown === "warm-up";
  const isSearching = room.isQuick && lacksPlayers;
  const heading = (
    <div className={styles.heading}>
      <h1>{isSearching ? m.invitation_searching() : <bdi>{roomTitle(room)}</bdi>}</h1>
      {isSearching && hasWarmUp && <Hint>{m.invitation_searching_hint()}</Hint>}
      {isInviting && <Hint>{hasWarmUp ? m.invitation_hint_warm_up() : m.invitation_hint()}</Hint>}
      {isInviting && room.title !== "" && <p className={styles.code}>{room.code}</p>}
    </div>
  );
  return isInviting ? (
    <Invitation game={manifest.id} code={room.code}>
      {heading}
    </Invitation>
  ) : (
    heading
  );
}

/** A room between matches: the invitation or the last result, who is here, and Ready. */
export function RoomSheet<Setup, State, Command, Event, Hud extends object>({
  hasResult,
  ...props
}: RoomProps<Setup, State, Command, Event, Hud> & { hasResult: boolean }): ReactNode {
  const { game, manifest, screen, room, connection } = props;
  const { view, storedMatchId } = screen;
  const { id = "" } = view;
  const { min } = seatRangeOf(game.online);
  const stored = useStoredMatch(
    manifest,
    hasResult && storedMatchId === room.match?.id ? storedMatchId : undefined,
  );
  const readyIds = room.members
    .filter(({ isReady, presence }) => isReady && presence === "here")
    .map((member) => member.id);
  const isReady = room.members.some((member) => member.id === id && member.isReady);
  const press = useSinglePress();

  const isRace = game.online.kind === "race";
  const isRaceOn = hasResult && !room.match?.result;
  const lacksPlayers = room.seats.length < min;
  // A race has seats to spare, so its invitation stays up for latecomers.
  const isInviting = !hasResult && !room.isQuick && (lacksPlayers || (isRace && id === room.hostId));
  const setups = fullSetupsOf(game, room.device);
  const nextSetup = setupName(game, manifest, setups[room.setupIndex]);
  const isAsPlayed =
    hasResult && screen.run !== undefined && setupName(game, manifest, screen.run.setup) === nextSetup;
  const ownSide =
    !hasResult && !lacksPlayers && room.seats.includes(id) && game.describeSeat?.(room.seats.indexOf(id));
  const plan = [setups.length > 1 && !isAsPlayed && nextSetup, ownSide, seriesText(room, id)].filter(Boolean);
  const summary = hasResult ? summaryOfMatch(props) : undefined;
  const mode = modeOf(screen.run?.setup);
  const places = hasResult
    ? view.standings?.map((each) => ({ ...each, score: raceScoreText(manifest, mode, each.score) }))
    : undefined;

  // An invitation or a result takes the room that this line needs, unless the next game is another one.
  const showsHowTo = hasResult ? isRace && !isRaceOn && !isAsPlayed : !isInviting;
  const roster = [
    <Members
      key="members"
      {...{ room, places }}
      ownId={id}
      asksForName={!hasResult}
      onName={connection.setName}
    />,
    !isRaceOn && (
      <RoomOptions
        key="options"
        {...props}
        withHowTo={!showsHowTo}
        withInvitation={!isInviting && !room.isQuick}
      />
    ),
  ];

  const actions = (
    <>
      {room.seats.includes(id) ? (
        <Button
          primary={!isReady}
          autoFocus
          aria-pressed={isReady}
          onClick={(click) => press(click, () => connection.request({ type: "ready", isReady: !isReady }))}
        >
          {isReady && <Icon icon={Check} size={18} strokeWidth={3} />}
          {m.ready()}
        </Button>
      ) : (
        <SeatButton {...props} primary />
      )}
      {id === room.hostId && isReady && readyIds.length >= min && (
        <Button primary onClick={(click) => press(click, () => connection.request({ type: "start" }))}>
          {m.room_start_now()}
        </Button>
      )}
      {stored && <WatchLink run={stored.run} inNewTab />}
      {(hasResult || room.isQuick) && (
        <ButtonLink plain href={hrefOf({ name: "lobby", game: manifest.id })}>
          {m.leave()}
        </ButtonLink>
      )}
    </>
  );
  const label = hasResult ? m.results() : lacksPlayers ? m.invitation() : m.room();
  return (
    <Sheet label={isRaceOn ? m.race_standings() : label} actions={!isRaceOn && actions}>
      {hasResult ? (
        <LastResult {...props} stored={stored} figures={summary?.figures} />
      ) : (
        <Welcome {...props} {...{ isInviting, lacksPlayers }} />
      )}
      {showsHowTo && <HowToPlay {...props} />}
      <div className={styles.roster}>
        {!isRaceOn && (
          <p className={styles.plan}>
            {plan.length > 0 && <b>{plan.join(" · ")}</b>}
            <output>
              {view.connection === "reconnecting"
                ? m.room_reconnecting()
                : waitText(room, id, min, screen.waitSeconds)}
            </output>
          </p>
        )}
        {room.members.length > MAX_MEMBERS_ABOVE_OPTIONS ? roster.toReversed() : roster}
      </div>
      {stored && <MatchDetails id={stored.run.id} detailsOf={summary?.detailsOf} />}
    </Sheet>
  );
}
