// Tests of the rules. They call src/core, and do not run the program.

import { test } from "node:test";

test.todo("an item is added only once");
