// Markup in which every value is escaped, unless it is markup itself. The views write what the
// templates write, space for space, so that the server's board changes nothing when it arrives.
class Markup {
  constructor(text) {
    this.text = text;
  }

  toString() {
    return this.text;
  }
}

function escaped(value) {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(escaped).join("");
  return value === 0 || value
    ? String(value).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
    : "";
}

export function html(texts, ...values) {
  let text = texts[0];
  for (let index = 0; index < values.length; index++)
    text += escaped(values[index]) + texts[index + 1];
  return new Markup(text);
}

// Those that are false or empty are left out, and those that are true have no value.
export function attributes(values) {
  const given = Object.entries(values).filter(([, value]) => value);
  return given.map(([name, value]) => (value === true ? ` ${name}` : html` ${name}="${value}"`));
}

export const classes = (...names) => names.filter(Boolean).join(" ");
