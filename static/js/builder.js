// The builder's script.

import "./shared/copy.js";
import { startEditor } from "./editor/editor.js";
import { showRecent } from "./editor/recent-list.js";

startEditor();
showRecent();
