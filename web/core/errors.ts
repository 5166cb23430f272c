/** Input that is refused. `message` names the cause and what to do. */
export class LinlabError extends Error {
  override name = "LinlabError";
  /** The kind of fault, such as "bad-value" or "limit". */
  readonly code: string;
  /** The place in the scene, such as "model.order"; empty for the whole input. */
  readonly path: string;

  constructor(code: string, path: string, message: string) {
    super(message);
    this.code = code;
    this.path = path;
  }
}

/** The name of the large preset that has to be loaded first, if that is what `error` says. */
export function missingPreset(error: unknown): string | undefined {
  const { code, message } = error as LinlabError;
  return code === "preset-not-loaded" ? message.match(/"([\w-]+)"/)?.[1] : undefined;
}
