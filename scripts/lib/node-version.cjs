// Stops under a Node that `engines` does not accept. `npm start` and `npm test` load this file first, and it keeps
// to old syntax, so that a Node too old to parse the other scripts still gets the message.
const wanted = require("../../package.json").engines.node;
const running = process.versions.node;
const majorOf = (/** @type {string} */ version) => version.split(".")[0];

/** @param {string} range either `^x.y.z` or `>=x.y.z` */
function accepts(range) {
  const oldest = range.replace(/^\D+/, "");
  const isNewEnough = running.localeCompare(oldest, "en", { numeric: true }) >= 0;
  return isNewEnough && (range.startsWith(">=") || majorOf(running) === majorOf(oldest));
}

if (!wanted.split(" || ").some(accepts)) {
  console.error(
    `upcard: This is Node ${running}, and Upcard needs ${wanted}. Install the current LTS release: https://nodejs.org`,
  );
  process.exit(1);
}
