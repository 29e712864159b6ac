// Starts the playground page.

import { startPlayground } from "./playground/page.js";

await startPlayground();
