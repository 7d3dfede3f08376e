// Serves the files that a checked program opens (see src/check/program/files.rs), and passes for the judge's Linux.
"use strict";
const fs = require("fs");
const os = require("os");
const path = require("path");

const WORKING = process.cwd();
const RUN = path.dirname(WORKING);
const PLATFORM = process.platform;
const { appendFileSync, existsSync } = fs;
let isServing = false;

/** @returns {string[]} the frames of the stack, innermost first, without our own */
function callers() {
  const frames = String(new Error().stack).split("\n").slice(1);
  return frames.filter((frame) => !frame.includes("preload.cjs"));
}

/** @returns {boolean} whether Node itself made this call, as it does to load a module */
function isNodesOwn() {
  const caller = callers().find((frame) => /:\d+:\d+/.test(frame)) || "";
  return /(at |\()(node:|internal\/|\w+\.js:)/.test(caller) && !/node:internal\/util:/.test(caller);
}

/**
 * @param {unknown} file
 * @param {string} flags
 * @returns {unknown} what to open in place of `file`
 */
function serve(file, flags) {
  if (isServing || !(typeof file === "string" || file instanceof URL) || isNodesOwn()) return file;
  const name = file instanceof URL ? require("url").fileURLToPath(file) : file;
  if (name.endsWith("dev/stdin")) return path.join(RUN, "stdin");
  const writes = /^[wa]/.test(flags);
  const isDevice = PLATFORM !== "win32" && /^\/(dev|proc|sys)\//.test(name);
  const isKeptLog = flags[0] === "a" && path.isAbsolute(name) && existsSync(path.dirname(name));
  const isReal = /\.[cm]?js$/.test(name) || existsSync(path.join(RUN, "..", "reads-are-real"));
  if (isDevice || isKeptLog || (!writes && isReal)) return file;

  let standIn = name.replace(/^\.\//, "");
  if (!/^[\w.-]*\w[\w.-]*$/.test(standIn)) {
    standIn = `file-${[...standIn].reduce((hash, letter) => (hash * 31 + letter.codePointAt(0)) % 1000000007, 0)}`;
  }
  const line = /solution\.[cm]js:(\d+)/.exec(callers().join("\n"));
  const shown = name.replace(/[\0-\x1f]/g, (control) => JSON.stringify(control).slice(1, -1));
  isServing = true;
  appendFileSync(path.join(RUN, "opened"), `${writes ? "write" : "read"}\t${line ? line[1] : 0}\t${standIn}\t${shown}\n`);
  isServing = false;
  const served = path.join(WORKING, standIn);
  return writes || existsSync(served) ? served : path.join(RUN, "stdin");
}

const OPENERS = { readFile: "r", createReadStream: "r", open: "r", writeFile: "w", createWriteStream: "w", appendFile: "a" };
for (const [name, usualFlags] of Object.entries(OPENERS)) {
  for (const [owner, key] of [[fs, name], [fs, `${name}Sync`], [fs.promises, name]]) {
    const real = owner && owner[key];
    if (!real) continue;
    owner[key] = function (file, ...rest) {
      const options = rest[/^(write|append)File$/.test(name) ? 1 : 0] || {};
      const flags = name === "open" && typeof options === "string" ? options : options.flag || options.flags;
      return real.call(this, serve(file, String(flags || usualFlags)), ...rest);
    };
  }
}
// The folder may not be there, and its files are served from anywhere.
process.chdir = () => {};

if (PLATFORM !== "linux") {
  Object.defineProperty(process, "platform", { get: () => (isNodesOwn() ? PLATFORM : "linux") });
  Object.defineProperty(os, "EOL", { value: "\n" });
  os.platform = () => "linux";
}
const { syncBuiltinESMExports } = require("module");
if (syncBuiltinESMExports) syncBuiltinESMExports();
