// The tag `html`, for markup in which every value is escaped unless it is markup itself.
//
// The views write the same HTML as the templates. So one stylesheet serves both, a test can compare
// them whole, and the server's board changes nothing when it arrives. Any run of spaces and line
// breaks counts as one space, so a line may break only where the template has one.

class Markup {
  constructor(text) {
    this.text = text;
  }

  toString() {
    return this.text;
  }
}

// A value as HTML. A list is joined, and false, null and undefined come to nothing.
function escaped(value) {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(escaped).join("");
  return value === 0 || value
    ? String(value).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
    : "";
}

export function html(texts, ...values) {
  let text = texts[0];
  for (let index = 0; index < values.length; index++) {
    text += escaped(values[index]) + texts[index + 1];
  }
  return new Markup(text);
}

// Writes attributes, each after a space. Those that are false or empty are left out, and those that
// are true have no value.
export function attributes(values) {
  const given = Object.entries(values).filter(([, value]) => value);
  return given.map(([name, value]) => (value === true ? ` ${name}` : html` ${name}="${value}"`));
}

export const classes = (...names) => names.filter(Boolean).join(" ");
