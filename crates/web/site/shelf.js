const PREFIX = "ackack/";

/**
 * Runs `work` on the browser's storage. If that fails, it throws the cause in a player's words.
 * @template T
 * @param {(storage: Storage) => T} work
 */
function withStorage(work) {
  try {
    return work(localStorage);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw isFull ? "the browser's storage is full" : "the browser denies this page storage";
  }
}

/** The arcade's files, in localStorage. Each write is whole or nothing. */
export class Shelf {
  /** @param {string} name */
  read(name) {
    return withStorage((storage) => storage.getItem(PREFIX + name));
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    withStorage((storage) => storage.setItem(PREFIX + name, text));
  }

  /** @param {string} name */
  remove(name) {
    withStorage((storage) => storage.removeItem(PREFIX + name));
  }

  /** @param {string} folder */
  list(folder) {
    const start = `${PREFIX}${folder}/`;
    return withStorage(Object.keys).filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  }
}
