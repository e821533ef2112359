// Bundled into one file without imports, which any bundler can then copy as it is.

import { serve } from "../solver/serve.ts";
import { startTasks } from "./scan-tasks.ts";

serve(startTasks);
