// A paper ended while this browser still held changes to it. Once they are sent, the page says which were too late.

import { Outbox } from "./outbox.js";

const outbox = new Outbox(location.pathname, { onDone: () => location.reload() });
for (const [name, fields] of outbox.leftOver()) outbox.put(name, fields);
