// A member of a room that costs far less than a real client, so that thousands can share a machine with the server.
// It speaks WebSocket and Colyseus's framing over a bare socket, and runs no rules.
import { randomBytes } from "node:crypto";
import { connect, type Socket } from "node:net";
import { type ClientMessage, type OnlineGame, protocolOf, type ServerMessage } from "@carom/netplay";
import type { LobbyAccess } from "@carom/netplay/client";
import { pack, unpack } from "msgpackr";
import * as v from "valibot";

const OPCODES = { binary: 2, ping: 9, pong: 10 };
const COLYSEUS = { joinRoom: 10, roomData: 13 };
/** MessagePack writes a short string as this plus its length, and then its bytes. */
const FIXSTR = 0xa0;
const reservationSchema = v.object({ processId: v.string(), roomId: v.string(), sessionId: v.string() });
/** Each read is dealt with before the next, so all sockets share it. */
const readBuffer = Buffer.alloc(2 ** 16);

export const accessTo = (base: string, game: OnlineGame): LobbyAccess => ({
  base,
  game,
  key: randomBytes(16).toString("hex"),
});

export class LightClient {
  bytesReceived = 0;
  readonly #socket: Socket;
  readonly #onMessage: (message: ServerMessage) => void;
  /** The start of a frame, or of the answer to the handshake, whose end has yet to arrive. */
  #partial: Buffer | undefined;
  #isUpgraded = false;

  private constructor(url: URL, onMessage: (message: ServerMessage) => void) {
    this.#onMessage = onMessage;
    const onread = { buffer: readBuffer, callback: (length: number) => this.#read(length) };
    this.#socket = connect({ host: url.hostname, port: Number(url.port), noDelay: true, onread });
    // `isOpen` tells of a lost socket.
    this.#socket.on("error", () => {});
    this.#socket.write(
      `GET ${url.pathname}${url.search} HTTP/1.1\r\nHost: ${url.host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${randomBytes(16).toString("base64")}\r\n\r\n`,
    );
  }

  /** Resolves once the lobby has given a place. The first message, which comes later, is "welcome". */
  static async join(
    { base, game, key }: LobbyAccess,
    code: string,
    onMessage: (message: ServerMessage) => void,
  ): Promise<LightClient> {
    const body = JSON.stringify({ type: "join", code, key, game: game.rules.id, protocol: protocolOf(game) });
    const headers = { "content-type": "application/json" };
    const answer: unknown = await (await fetch(`${base}api/rooms`, { method: "POST", headers, body })).json();
    if (!v.is(reservationSchema, answer)) throw new Error(`No place in ${code}: ${JSON.stringify(answer)}`);
    const { processId, roomId, sessionId } = answer;
    return new LightClient(new URL(`play/${processId}/${roomId}?sessionId=${sessionId}`, base), onMessage);
  }

  get isOpen(): boolean {
    return this.#socket.readyState === "open";
  }

  send(...[type, payload]: ClientMessage): void {
    const packed = pack(payload);
    const frame = this.#frameOf(OPCODES.binary, 2 + type.length + packed.length);
    let offset = frame.length - packed.length;
    frame.set(packed, offset);
    frame.write(type, (offset -= type.length), "latin1");
    frame[offset - 1] = FIXSTR + type.length;
    frame[offset - 2] = COLYSEUS.roomData;
    this.#socket.write(frame);
  }

  /** Says that the page is in view, and presses Ready. */
  getReady(): void {
    this.send("control", { type: "profile", name: "", device: "mouse", isAway: false });
    this.send("control", { type: "ready", isReady: true });
  }

  close(): void {
    this.#socket.destroy();
  }

  /** A frame with room for a payload at its end. Its mask is zero, so the payload is written as it is. */
  #frameOf(opcode: number, length: number): Buffer {
    const headerLength = length < 126 ? 6 : 8;
    const frame = Buffer.allocUnsafe(headerLength + length);
    frame[0] = 0x80 | opcode;
    frame[1] = 0x80 | Math.min(length, 126);
    if (length >= 126) frame.writeUInt16BE(length, 2);
    frame.writeUInt32BE(0, headerLength - 4);
    return frame;
  }

  #read(length: number): true {
    this.bytesReceived += length;
    const chunk = readBuffer.subarray(0, length);
    const data = this.#partial ? Buffer.concat([this.#partial, chunk]) : chunk;
    const headEnd = this.#isUpgraded ? -1 : data.indexOf("\r\n\r\n");
    this.#isUpgraded ||= headEnd >= 0;
    const used = this.#isUpgraded ? this.#readFrames(data, headEnd < 0 ? 0 : headEnd + 4) : 0;
    this.#partial = used < data.length ? Buffer.from(data.subarray(used)) : undefined;
    return true;
  }

  /** Returns the offset at which the whole frames end. */
  #readFrames(data: Buffer, from: number): number {
    let offset = from;
    while (offset + 2 <= data.length) {
      const code = data[offset + 1];
      const start = offset + (code < 126 ? 2 : code === 126 ? 4 : 10);
      if (start > data.length) break;
      const end =
        start + (code < 126 ? code : data.readUIntBE(start - (code === 126 ? 2 : 4), code === 126 ? 2 : 4));
      if (end > data.length) break;
      const opcode = data[offset] & 0xf;
      if (opcode === OPCODES.ping) this.#socket.write(this.#frameOf(OPCODES.pong, 0));
      else if (opcode === OPCODES.binary) this.#readMessage(data, start, end);
      offset = end;
    }
    return offset;
  }

  #readMessage(data: Buffer, start: number, end: number): void {
    if (data[start] === COLYSEUS.joinRoom)
      this.#socket.write(this.#frameOf(OPCODES.binary, 1).fill(COLYSEUS.joinRoom, 6));
    if (data[start] !== COLYSEUS.roomData) return;
    const typeEnd = start + 2 + data[start + 1] - FIXSTR;
    const message: unknown[] = [
      data.toString("latin1", start + 2, typeEnd),
      unpack(data.subarray(typeEnd, end)),
    ];
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the server speaks the same protocol
    this.#onMessage(message as ServerMessage);
  }
}
