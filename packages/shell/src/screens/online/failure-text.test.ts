import type { Failure } from "@carom/netplay";
import { expect, test, vi } from "vitest";
import { failureText } from "./failure-text.ts";

test.each<[Omit<Failure, "message">, string]>([
  [{ code: "password" }, "비밀번호가 틀렸습니다"],
  [{ code: "removed" }, "내보냈습니다"],
  [{ code: "player-rate-limit", params: { limit: 120 } }, "요청을 120회"],
  [{ code: "unavailable" }, "로비를"],
  [{ code: "unavailable", params: { what: "room" } }, "방이 있는 서버"],
  [{ code: "proxy", params: { status: 502 } }, "502 오류"],
  [{ code: "from-a-newer-server" }, "The server's words"],
  [{ code: undefined }, "The server's words"],
])("%j is shown in Korean as %j", (failure, text) => {
  vi.stubGlobal("document", { documentElement: { lang: "ko" } });
  expect(failureText({ ...failure, message: "The server's words" })).toContain(text);
});
