import { type MemberState, SERIES_FORMATS } from "@carom/netplay";
import { Button, confirm, Disclosure, Hint, RadioGroup, Select } from "@carom/ui";
import { UserX } from "lucide-react";
import type { ReactNode } from "react";
import { m } from "#messages";
import { memberName } from "../../runtime/online/member-name.ts";
import { Invitation } from "./Invitation.tsx";
import styles from "./room.module.css";
import type { RoomProps } from "./room-props.ts";
import { SeatButton } from "./SeatButton.tsx";
import { FORMAT_NAMES, fullSetupsOf, setupName } from "./setup-text.ts";

/** More setups than this are offered in a list. */
const MAX_RADIO_SETUPS = 4;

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
  const guests = room.members.filter(({ id, presence }) => id !== room.hostId && presence !== "left");
  async function remove(guest: MemberState): Promise<void> {
    const title = m.remove_title({ name: memberName(guest) });
    if (await confirm({ title, text: m.remove_text(), confirm: m.remove() }))
      connection.request({ type: "remove", id: guest.id });
  }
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
      {guests.length > 0 && (
        <div role="group" aria-label={m.remove_someone()} className={styles.guests}>
          <p aria-hidden>{m.remove_someone()}</p>
          {guests.map((guest) => (
            <Button
              key={guest.id}
              aria-label={m.remove_member({ name: memberName(guest) })}
              onClick={() => void remove(guest)}
            >
              <UserX size={18} /> <bdi>{memberName(guest)}</bdi>
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

/** What is seldom needed between matches, behind one disclosure: the host's choices, the game's settings and the link. */
export function RoomOptions<Setup, State, Command, Event, Hud extends object>({
  withInvitation,
  ...props
}: RoomProps<Setup, State, Command, Event, Hud> & { withInvitation: boolean }): ReactNode {
  const { game, manifest, screen, room } = props;
  const { id = "" } = screen.view;
  const { Settings } = game;
  // A race is played on the room's device. Anything else is played on one's own.
  const device = game.online.kind === "race" ? room.device : screen.device;
  const setup = fullSetupsOf(game, room.device)[room.setupIndex];
  return (
    <Disclosure label={id === room.hostId ? m.room_host_options() : m.room_options()}>
      {id === room.hostId && <HostOptions {...props} />}
      <Hint>{game.howToOnline?.(setup, device) ?? game.howTo(setup, device)}</Hint>
      {Settings && <Settings device={device} />}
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
