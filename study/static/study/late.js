// A paper ended while this browser still held changes to it. Once they are sent, the page says which were too late.

import { paperOutbox } from "./saving.js";

const outbox = paperOutbox({ onDone: () => location.reload() });
for (const [name, fields] of outbox.leftOver()) outbox.put(name, fields);
