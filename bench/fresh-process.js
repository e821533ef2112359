import { execFileSync } from "node:child_process";

/** The milliseconds that a script takes in a process of its own, and the megabytes that it adds. @param {string} script */
export function inFreshProcess(script) {
  const framed = `const [t, m] = [performance.now(), process.memoryUsage.rss()]; ${script};
    console.log(performance.now() - t, (process.memoryUsage.rss() - m) / 1e6)`;
  const [time = NaN, megabytes = NaN] = execFileSync(
    process.execPath,
    ["--input-type=module", "-e", framed],
    { encoding: "utf8", env: { NO_COLOR: "1" } },
  )
    .split(" ")
    .map(Number);
  return { time, megabytes };
}
