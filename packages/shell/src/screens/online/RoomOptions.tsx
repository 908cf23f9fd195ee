import { type OnlineKind, type RoomState, SERIES_FORMATS } from "@carom/netplay";
import { Disclosure, formatClock, Hint, RadioGroup, Select } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { Invitation } from "./Invitation.tsx";
import { RemoveGuests } from "./RemoveGuests.tsx";
import styles from "./room.module.css";
import type { RoomProps } from "./room-props.ts";
import { SeatButton } from "./SeatButton.tsx";
import { FORMAT_NAMES, fullSetupsOf, setupName } from "./setup-text.ts";

/** More setups than this are offered in a list. */
const MAX_RADIO_SETUPS = 4;

/** A race is played on the room's device. Anything else is played on one's own. */
const deviceOf = (
  { kind }: { kind: OnlineKind },
  room: RoomState,
  ownDevice: RoomState["device"],
): RoomState["device"] => (kind === "race" ? room.device : ownDevice);

function HostOptions<Setup, State, Command, Event, Hud extends object>({
  game,
  manifest,
  room,
  connection,
}: RoomProps<Setup, State, Command, Event, Hud>): ReactNode {
  const setups = fullSetupsOf(game, room.device).map((setup, value) => ({
    value,
    label: setupName(game, manifest, setup),
  }));
  const SetupChoice = setups.length > MAX_RADIO_SETUPS ? Select : RadioGroup;
  return (
    <>
      {setups.length > 1 && (
        <SetupChoice
          label={m.room_setup()}
          options={setups}
          value={room.setupIndex}
          onChange={(index) => connection.request({ type: "setup", index })}
        />
      )}
      {game.online.kind !== "race" && (
        <RadioGroup
          label={m.room_format()}
          options={SERIES_FORMATS.map((value) => ({ value, label: FORMAT_NAMES[value]() }))}
          value={room.series.format}
          onChange={(format) => connection.request({ type: "format", format })}
        />
      )}
      <RemoveGuests room={room} request={connection.request} />
    </>
  );
}

/** The line on how to play the room's next match. */
export function HowToPlay<Setup, State, Command, Event, Hud extends object>({
  game,
  screen,
  room,
}: RoomProps<Setup, State, Command, Event, Hud>): ReactNode {
  const device = deviceOf(game.online, room, screen.device);
  const setup = fullSetupsOf(game, room.device)[room.setupIndex];
  const { kind, limitMs } = game.online;
  const goal = kind === "race" && limitMs !== undefined && m.race_goal({ time: formatClock(limitMs) });
  return (
    <Hint>
      {[goal, game.howToOnline?.(setup, device) ?? game.howTo(setup, device)].filter(Boolean).join(" ")}
    </Hint>
  );
}

/** What is seldom needed between matches, behind one disclosure: the host's choices, the game's settings and the link. */
export function RoomOptions<Setup, State, Command, Event, Hud extends object>({
  withHowTo,
  withInvitation,
  ...props
}: RoomProps<Setup, State, Command, Event, Hud> & {
  withHowTo: boolean;
  withInvitation: boolean;
}): ReactNode {
  const { game, manifest, screen, room } = props;
  const { id = "" } = screen.view;
  const { Settings } = game;
  return (
    <Disclosure label={id === room.hostId ? m.room_host_options() : m.room_options()}>
      {id === room.hostId && <HostOptions {...props} />}
      {withHowTo && <HowToPlay {...props} />}
      {Settings && <Settings device={deviceOf(game.online, room, screen.device)} />}
      {room.seats.includes(id) && !room.isQuick && <SeatButton {...props} />}
      {withInvitation && (
        <Invitation game={manifest.id} code={room.code}>
          <Hint>{m.invitation_more()}</Hint>
          <p className={styles.code}>{room.code}</p>
        </Invitation>
      )}
    </Disclosure>
  );
}
