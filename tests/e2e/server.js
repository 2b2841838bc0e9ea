// `stackwell serve` on a free port of loopback, with its database in an empty folder.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { BINARY, scratchFolder, stackwell } from "./player.js";

export async function serve(t, args = [], binary = BINARY) {
  const folder = scratchFolder(t);
  const database = join(folder, "server.sqlite");
  const server = spawn(binary, ["serve", "--listen", "0", "--database", database, ...args], { cwd: folder });
  t.after(() => server.kill("SIGKILL"));
  const [address] = await once(createInterface(server.stdout), "line");
  const admin = (...words) => stackwell(["admin", "--database", database, ...words]);
  return { address, admin };
}
