import { expect, test } from "vitest";
import { parseAddress } from "../../src/run/queue/address.js";

test("a URL gives its parts, and a label without the user and password", () => {
  expect(parseAddress("rediss://ana:p%40ss%2F@127.0.0.1:7000/2")).toEqual({
    label: "127.0.0.1:7000/2",
    options: { host: "127.0.0.1", port: 7000, db: 2, username: "ana", password: "p@ss/", tls: {} },
  });
  expect(parseAddress("redis://[::1]").options).toMatchObject({ host: "::1", port: 6379, db: 0 });
});

test.each([
  "localhost:6379",
  "http://:secret@localhost",
  "redis://ana:123/secret@localhost",
  "redis://localhost?password=secret",
  "redis://:secret@",
])("%s is refused without being repeated", (url) => {
  expect(() => parseAddress(url)).toThrow(/^--redis: this is not a Redis URL(?!.*secret)/);
});
