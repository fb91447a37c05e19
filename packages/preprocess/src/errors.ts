/** Something the user can mend. The message names the place, the cause and the remedy. */
export class InputError extends Error {
  override name = "InputError";
}
