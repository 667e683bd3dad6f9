// The builder's script.

import { startEditor } from "./editor/editor.js";

startEditor();
