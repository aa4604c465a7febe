import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Resolves once a child process has printed `words`, and rejects if it ends or cannot start before that. */
export function untilPrinted(child, words) {
  return new Promise((resolve, reject) => {
    let printed = "";
    child.stdout.on("data", (text) => {
      printed += text;
      if (printed.includes(words)) resolve();
    });
    child
      .on("error", reject)
      .on("exit", () => reject(new Error(`${child.spawnfile} ended, having printed: ${printed}`)));
  });
}

/** A Redis server of our own on loopback, which stores nothing on disk. The tests use it too. */
export async function startRedis(password) {
  const port = await freePort();
  const server = spawn("redis-server", [
    "--bind",
    "127.0.0.1",
    "--port",
    String(port),
    "--save",
    "",
    "--requirepass",
    password,
  ]);
  await untilPrinted(server, "Ready to accept connections");
  return { url: `redis://:${encodeURIComponent(password)}@127.0.0.1:${port}`, stop: () => server.kill("SIGKILL") };
}
