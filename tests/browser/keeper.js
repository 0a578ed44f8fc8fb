// Runs in the page that opens a profile's tabs. It starts their Python for them, and keeps it when
// they go, so that the next page has only to open a new session in it.

class Python {
  /** Who sent each request that is yet to be answered, oldest first. */
  #waiting = [];
  /** Who opened the session, and so hears its news. */
  #player;

  constructor(address, options, boot) {
    this.game = boot.game;
    this.worker = new Worker(address, options);
    this.worker.onmessage = ({ data }) => this.#hear(data);
    this.started = this.#start(boot);
  }

  /** `sender` has a `document`, and a `hear` for the answer. */
  post(request, sender) {
    this.#waiting.push({ request, sender });
    this.worker.postMessage(request);
  }

  /** It gets every later download now, so that no test depends on what an earlier one asked for. */
  async #start(boot) {
    const ask = (request) => new Promise((hear) => this.post(request, { document, hear }));
    const answer = await ask(boot);
    for (const [name, { path }] of Object.entries(boot.code.later)) {
      const response = await fetch(new URL(path, boot.root));
      await ask({ type: "stage", pack: new Uint8Array(await response.arrayBuffer()) });
      await ask({ type: "add", name, arrived: true });
    }
    return answer;
  }

  #hear(report) {
    if (report.type === "failure") {
      console.error(report.detail);
      this.game = null; // Nobody borrows it again.
    }
    const { request, sender = this.#player } =
      report.type === "answer" ? this.#waiting.shift() : {};
    if (request?.type === "open") this.#player = sender;
    if (sender?.document.defaultView) sender.hear(report);
  }
}

const pythons = [];

window.lendPython = (borrower, address, options, boot) => {
  const isFree = ({ game, holder }) => game === boot.game && !holder?.document.defaultView;
  if (!pythons.some(isFree)) pythons.push(new Python(address, options, boot));
  const python = pythons.find(isFree);
  python.holder = borrower;
  python.started.then((answer) => borrower.document.defaultView && borrower.hear(answer));
  return python;
};
