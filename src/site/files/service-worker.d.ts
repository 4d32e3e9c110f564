// What src/site/files.rs puts in front of service-worker.js.

type SiteFile = [path: string, size: number];

declare const VERSION: {
  /** The name of its folder of assets. */
  folder: string;
  /** index.html. A host's cache could send that of another version. */
  page: string;
  files: SiteFile[];
  programs: [packed: SiteFile, plain: SiteFile];
};
