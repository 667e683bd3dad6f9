// What the builder and the play view need only once there is a character. It has its own copy of each
// module that it imports, so those must keep no state.

import "./shared/copy.js";
import "./editor/offline.js";
import "./editor/recent-list.js";
