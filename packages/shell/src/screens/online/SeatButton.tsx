import { seatRangeOf } from "@carom/netplay";
import { Button } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import type { RoomProps } from "./room-props.ts";
import { useSinglePress } from "./use-single-press.ts";

/** Takes a seat or a place in the queue for one, or gives that up to watch. */
export function SeatButton<Setup, State, Command, Event, Hud extends object>({
  game,
  screen,
  room: { seats, queue },
  connection,
  primary,
}: RoomProps<Setup, State, Command, Event, Hud> & { primary?: boolean }): ReactNode {
  const { id = "" } = screen.view;
  const hasPlace = seats.includes(id) || queue.includes(id);
  const press = useSinglePress();
  let label = seats.length < seatRangeOf(game.online).max ? m.room_take_seat() : m.room_join_queue();
  if (hasPlace) label = seats.includes(id) ? m.room_give_up_seat() : m.room_leave_queue();
  return (
    <Button
      primary={primary && !hasPlace}
      onClick={(click) => press(click, () => connection.request({ type: hasPlace ? "stand" : "sit" }))}
    >
      {label}
    </Button>
  );
}
