import { expect, test } from "vitest";
import { withoutPasswords } from "../../../src/cli/console.js";
import { parseAddress } from "../../../src/node/queue/address.js";

test("a URL gives its parts, and a label without the user and password", () => {
  expect(parseAddress("rediss://ana:p%40ss%2F@127.0.0.1:7000/2")).toEqual({
    label: "127.0.0.1:7000/2",
    options: { host: "127.0.0.1", port: 7000, db: 2, username: "ana", password: "p@ss/", tls: {} },
  });
  expect(parseAddress("redis://[::1]").options).toMatchObject({ host: "::1", port: 6379, db: 0 });
});

test("TLS names the host, unless it is an IP address", () => {
  expect(parseAddress("rediss://localhost").options.tls).toEqual({ servername: "localhost" });
  expect(parseAddress("rediss://[::1]").options.tls).toEqual({});
  expect(parseAddress("redis://localhost").options.tls).toBeUndefined();
});

test("the advice for a bad URL survives the masking of passwords", () => {
  const shown = () => {
    try {
      parseAddress("localhost");
    } catch (error) {
      return withoutPasswords(error.message);
    }
  };
  expect(shown()).toMatch(/redis:\/\/HOST\[:PORT\]\[\/DB\].* USER:PASSWORD@ /);
});

test.each([
  "localhost:6379",
  "http://:secret@localhost",
  "redis://ana:123/secret@localhost",
  "redis://localhost?password=secret",
  "redis://:secret@",
])("%s is refused without being repeated", (url) => {
  expect(() => parseAddress(url)).toThrow(/^`redis`: this is not a Redis URL(?!.*secret)/);
});
