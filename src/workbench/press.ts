/** All that needs Vega. The page loads it once the first figures are up, and an exported report holds it too. */
export { filesOf } from "../report/formats/files.js";
export { enliven } from "../report/page/enliven.js";
