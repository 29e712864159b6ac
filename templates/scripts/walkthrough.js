// Starts the walkthrough page.

import { byId } from "./shared/dom.js";
import { connectTheme } from "./shared/theme.js";
import { Columns } from "./walkthrough/model/columns.js";
import { Recording } from "./walkthrough/model/recording.js";
import { WalkthroughPage } from "./walkthrough/page.js";

try {
  connectTheme(byId("theme"));
  const holder = byId("recording");
  const columns = await Columns.load(holder.textContent ?? "", holder.hasAttribute("data-deflated"));
  new WalkthroughPage(new Recording(columns));
  document.body.dataset.ready = "true";
} catch (failure) {
  // The document underneath needs no script.
  document.documentElement.classList.remove("scripted");
  throw failure;
}
