import { expect, test, vi } from "vitest";
import { type Failure, failureOf, listRooms } from "../online/desk.ts";
import { REFUSALS } from "../online/protocol.ts";
import { failureText } from "./failure-text.ts";

const useKorean = () => vi.stubGlobal("document", { documentElement: { lang: "ko" } });

/** The failure of a request that gets this response. */
function failureFrom(response: Response): Promise<Failure> {
  vi.stubGlobal("fetch", async () => response);
  return listRooms("http://localhost/").then(() => expect.unreachable(), failureOf);
}

test.each(Object.entries(REFUSALS))(
  "the refusal %s is worded by its reason",
  async (reason, [status, english]) => {
    const failure = await failureFrom(
      Response.json({ error: "Other words", code: "room-refused", reason }, { status }),
    );
    expect(failureText(failure)).toBe(english);
    useKorean();
    expect(failureText(failure)).toMatch(/^[^a-z]+$/);
  },
);

test.each([
  [{ code: "player-rate-limit", params: { limit: 120, what: "requests" } }, "요청을 120회"],
  [{ code: "unavailable" }, "로비를"],
  [{ code: "unavailable", params: { what: "room" } }, "방이 있는 서버"],
  [{ code: "from-a-newer-server" }, "The server's words"],
  [{}, "The server's words"],
])("%j is shown in Korean as %j", async (body, text) => {
  useKorean();
  const failure = await failureFrom(Response.json({ error: "The server's words", ...body }, { status: 503 }));
  expect(failureText(failure)).toContain(text);
});

test("a proxy's error page is shown as its status", async () => {
  useKorean();
  const failure = await failureFrom(new Response("<h1>Bad gateway</h1>", { status: 502 }));
  expect(failureText(failure)).toContain("502 오류");
});
