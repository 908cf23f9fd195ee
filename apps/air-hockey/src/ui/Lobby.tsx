import { GameLayout, type Manifest, Sheet, useServerState } from "@carom/shell";
import { Button, ButtonLink, ButtonRow, ErrorText, Heading, Hint, TextField } from "@carom/ui";
import { Lock } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { findRoom, isBusy, listRooms, RETRY_MS, wordsFor } from "../online/desk.ts";
import { type Listing, MAX_PASSWORD, MAX_TITLE } from "../online/protocol.ts";
import { MENU, roomAt } from "./addresses.ts";
import styles from "./online.module.css";
import { SEAT_KEY as key } from "./seat-key.ts";
import { UpdateButton } from "./UpdateButton.tsx";

const REFRESH_MS = 1500;
const OFF = {
  none: "Online play is off, because this copy of Carom is on a static host, with no server behind it.",
  unreachable: "Online play is off, because the server can't be reached. Check the connection, and reload.",
};

function OpenRooms(): ReactNode {
  const [rooms, setRooms] = useState<Listing[] | string>("Looking for rooms…");
  useEffect(() => {
    const refresh = (): void =>
      void listRooms(document.baseURI, key).then(setRooms, (error: unknown) => setRooms(wordsFor(error)));
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  if (typeof rooms === "string") return <Hint>{rooms}</Hint>;
  if (rooms.length === 0) return <Hint>No room is open just now.</Hint>;
  return (
    <ul className={styles.rooms} aria-label="Open rooms">
      {rooms.map(({ code, title, locked }) => (
        <li key={code}>
          <a href={roomAt(code)}>
            <bdi>{title}</bdi>
            {locked && <Lock size={16} role="img" aria-label="Has a password" />}
            <b>Join</b>
          </a>
        </li>
      ))}
    </ul>
  );
}

function ByCode(): ReactNode {
  const [typed, setTyped] = useState("");
  // A pasted link ends in the code.
  const code = typed.replace(/^.*\/|\W/g, "").toUpperCase();
  return (
    <form className={styles.door} action={() => location.assign(roomAt(code))}>
      <TextField
        label="Code"
        placeholder="A friend's code"
        autoCapitalize="characters"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" disabled={code === ""}>
        Join
      </Button>
    </form>
  );
}

function Ways(): ReactNode {
  const [title, setTitle] = useState("");
  const [password, setPassword] = useState("");
  const [request, enter] = useState<Parameters<typeof findRoom>[1]>();
  const [fault, setFault] = useState<string>();
  const busy = request !== undefined;

  useEffect(() => {
    let wanted = true;
    function tryIt(): void {
      if (!request || !wanted) return;
      findRoom(document.baseURI, request).then(
        (code) => wanted && location.assign(roomAt(code)),
        (error: unknown) => {
          setFault(wordsFor(error));
          if (isBusy(error)) setTimeout(tryIt, RETRY_MS);
          else enter(undefined);
        },
      );
    }
    tryIt();
    return () => void (wanted = false);
  }, [request]);

  return (
    <>
      <Button primary disabled={busy} onClick={() => enter({ type: "quick", key })}>
        Quick match
      </Button>
      <form className={styles.create} action={() => enter({ type: "create", title, password, key })}>
        <TextField
          label="Title"
          placeholder="Title, if any"
          maxLength={MAX_TITLE}
          value={title}
          onChange={({ target }) => setTitle(target.value)}
        />
        <TextField
          label="Password"
          placeholder="Password, if any"
          autoCapitalize="none"
          maxLength={MAX_PASSWORD}
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
        <Button type="submit" disabled={busy}>
          Create room
        </Button>
      </form>
      <ErrorText>{fault}</ErrorText>
      <UpdateButton fault={fault} />
      {busy && fault && <Hint>Trying again…</Hint>}
      <ByCode />
      <OpenRooms />
    </>
  );
}

export function Lobby({ manifest }: { manifest: Manifest }): ReactNode {
  const server = useServerState();
  const off = server === "none" || server === "unreachable" ? OFF[server] : undefined;
  return (
    <GameLayout manifest={manifest} phase="menu" home={MENU} homeLabel="Back to the menu">
      <Sheet label="Lobby">
        <Heading title="Online">
          {off ?? "Meet whoever is waiting, or make a room and invite a friend."}
        </Heading>
        {server === "here" && <Ways />}
        {off && (
          <ButtonRow>
            <ButtonLink href={MENU}>Play on this device</ButtonLink>
          </ButtonRow>
        )}
      </Sheet>
    </GameLayout>
  );
}
