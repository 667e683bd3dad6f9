// The script of every page but the builder and the play view.

import "./shared/amount.js";
import "./shared/copy.js";
import "./shared/double-tap.js";
import { goLive } from "./shared/page.js";
import "./pages/bringing.js";
import "./pages/confirm.js";
import "./pages/homebrew.js";
import "./pages/party.js";
import "./pages/print.js";
import "./pages/times.js";

goLive();
