// The sheet that changes the rules of a game under way. Mirrors templates/board/_change_rules.html.
import { _ } from "../../../common/sentences.js";
import { asTyped } from "../../parsing/settings.js";
import { canChange, CHOICES, RANGES, USUAL_LIMITS } from "../../rules/settings.js";
import { HEADINGS, SETTING_WORDS, valueInWords } from "../../wording/settings.js";
import { attributes, html } from "../html.js";
import { formOf, sheet } from "./sheet.js";

export function rulesSheet({ state: { settings } }) {
  const shown = { ...settings, pot_shared: settings.pot_shared || !settings.pot_cents };
  const setting = (name) => settingRow(name, shown[name]);
  const pick = (limit) =>
    html`<button type="button" class="button" data-fills="set-limit">${limit}</button>`;
  const note =
    settings.count === "up"
      ? _("A higher limit brings back whoever is out.")
      : _("Every score moves by as much as the limit does.");
  const houseRules = HEADINGS.filter(([, names]) => canChange(settings, names[0]));
  const section = ([heading, names]) =>
    html`<h3 class="label">${heading}</h3> ${names.map(setting)}`;
  const fields = html`${setting("limit")}
    <p class="picks scripted">${USUAL_LIMITS.map(pick)}</p>
    <p id="limit-does" class="warning" role="status" data-stays hidden></p>
    <small>${note}</small>
    ${setting("cents_per_point")}${setting("drinks")}${houseRules.map(section)}`;
  return sheet("change-rules", _("Change the rules"), formOf("set", fields));
}

// A setting's field, with what it `was`, so that only those that were changed are saved.
function settingRow(name, value) {
  const [label, explanation] = SETTING_WORDS[name];
  return html`<label class="setting"><span><b>${label}</b> <small>${explanation}</small></span>
    ${settingField(name, value)}
  </label><input type="hidden" form="board" name="was-${name}" value="${asTyped(name, value)}"> `;
}

function settingField(name, value) {
  const own = html`form="board" name="set-${name}"`;
  if (RANGES[name]) {
    return html`<input type="text" ${own} value="${asTyped(name, value)}" inputmode="decimal"
      autocomplete="off">`;
  }
  if (!CHOICES[name]) return html`<input type="checkbox" ${own}${attributes({ checked: value })}>`;
  const options = CHOICES[name].map((each) => {
    const selected = attributes({ selected: each === value });
    return html`<option value="${each}"${selected}>${valueInWords(name, each)}</option>`;
  });
  return html`<select ${own}>${options}</select>`;
}
