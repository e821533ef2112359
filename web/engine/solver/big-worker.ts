// Bundled into one file without imports, which any bundler can then copy as it is.

import { serve } from "./serve.ts";
import { startTasks } from "./big-tasks.ts";

serve(startTasks);
