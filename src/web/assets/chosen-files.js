// Lists the files of a choice or a drop, also those inside folders.

/** @typedef {{path: string, size: number, file: File | undefined}} Chosen It has no `file` if that cannot be read. */

/** A folder is read only as far as it is asked for, since it may be huge. */
export class ChosenFiles {
  /** @param {(File | FileSystemEntry)[]} items */
  constructor(items) {
    /** @type {Chosen[]} */
    this.known = [];
    this.rest = walk(items);
  }

  /** @param {number} number @returns {Promise<Chosen | undefined>} */
  async get(number) {
    while (this.known.length <= number) {
      const next = await this.rest.next();
      if (next.done) break;
      this.known.push(next.value);
    }
    return this.known[number];
  }
}

/** Call it during the drop itself. @param {DataTransfer} dropped @returns {(File | FileSystemEntry)[]} */
export function itemsOf(dropped) {
  const items = [...dropped.items].filter((item) => item.kind === "file");
  return items.flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
}

/** @param {(File | FileSystemEntry)[]} items @returns {AsyncGenerator<Chosen, void>} */
async function* walk(items) {
  for (const item of items) {
    if (item instanceof File) {
      yield { path: item.name, size: item.size, file: item };
      continue;
    }
    const path = item.fullPath.slice(1);
    try {
      if (item.isDirectory) {
        yield* walk(await entriesOf(/** @type {FileSystemDirectoryEntry} */ (item)));
      } else {
        /** @type {File} */
        const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (item).file(resolve, reject));
        yield { path, size: file.size, file };
      }
    } catch {
      // The session finds it incomplete, and names it.
      yield { path, size: 1, file: undefined };
    }
  }
}

/** @param {FileSystemDirectoryEntry} folder @returns {Promise<FileSystemEntry[]>} */
async function entriesOf(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (;;) {
    // Each call gives only some.
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return entries;
    entries.push(...some);
  }
}
