// Reads a player's name as it was typed. Mirrors scoreboard/parsing/names.py.
import { _ } from "../../common/sentences.js";
import { lengthOf } from "../language.js";
import { Refusal } from "../model/errors.js";
import { tidy } from "../model/names.js";

const NAME_LENGTH = 24;

export function readName(typed) {
  const name = tidy(typed);
  if (lengthOf(name) > NAME_LENGTH) {
    throw new Refusal(_("A name can have at most %(num)d characters.", { num: NAME_LENGTH }));
  }
  if (/[\p{Cc}\p{Cs}]/u.test(name)) {
    throw new Refusal(_("This name holds a character that cannot be shown. Type it again."));
  }
  if (!name) throw new Refusal(_("Fill in a name."));
  return name;
}
