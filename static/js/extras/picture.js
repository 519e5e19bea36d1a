// Draws the result of a game or of an evening as a picture, from what the end screen shows. The
// phone draws it, because its fonts can write every name, emoji included.
const WIDTH = 1080;
const MARGIN = 48;
const HEAD = 520; // above the list
const ROW = 124;
const FOOT_LINE = 48;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

const textOf = (element) => element?.textContent.replace(/[ \n]+/g, " ").trim() ?? "";
const colour = (name, element = document.body) => getComputedStyle(element).getPropertyValue(name);

// Writes one line of text, smaller if it would be wider than its `room`.
function letter(pen, text, x, y, style) {
  const { size, weight = 700, fill, align = "center", room = WIDTH - 2 * MARGIN } = style;
  const font = (px) => `${weight} ${px}px ${getComputedStyle(document.body).fontFamily}`;
  pen.font = font(size);
  pen.font = font(size * Math.min(1, room / pen.measureText(text).width));
  Object.assign(pen, { fillStyle: fill, textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y);
}

function disc(pen, x, y, radius, fill) {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function avatar(pen, element, x, y, radius) {
  const { backgroundColor, color } = getComputedStyle(element);
  disc(pen, x, y, radius, backgroundColor);
  letter(pen, element.dataset.initial, x, y + radius / 16, { size: radius, fill: color });
}

// Draws the background, the crowned winners and the headline.
function head(pen, { title, crowned, headline, subline }) {
  const glow = pen.createRadialGradient(WIDTH / 2, 260, 0, WIDTH / 2, 260, 520);
  glow.addColorStop(0, "#237253");
  glow.addColorStop(1, colour("--felt"));
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, pen.canvas.height);
  letter(pen, title, WIDTH / 2, 60, { size: 36, weight: 500, fill: colour("--pale") });
  for (const [index, element] of crowned.entries()) {
    const x = WIDTH / 2 + (index - (crowned.length - 1) / 2) * 120;
    disc(pen, x, 240, 80, colour("--gold"));
    avatar(pen, element, x, 240, 72);
  }
  pen.setTransform(3.6, 0, 0, 3.6, WIDTH / 2 - 43, 92);
  pen.fillStyle = colour("--gold");
  pen.fill(new Path2D(document.querySelector("#i-crown").getAttribute("d")));
  pen.resetTransform();
  letter(pen, headline, WIDTH / 2, 388, { size: 96, weight: 800, fill: colour("--cream") });
  letter(pen, subline, WIDTH / 2, 470, { size: 44, fill: colour("--gold") });
}

// Draws one player's row of the list.
function row(pen, { rank, face, name, note, amount, working }, top) {
  const [ink, soft, middle] = [colour("--ink"), colour("--soft"), top + ROW / 2];
  const [upper, lower] = [note || working ? middle - 20 : middle, middle + 28];
  const pair = (large, small, x, align, rooms) => {
    letter(pen, large, x, upper, { size: 44, fill: ink, align, room: rooms[0] });
    letter(pen, small, x, lower, { size: 30, weight: 400, fill: soft, align, room: rooms[1] });
  };
  pen.fillStyle = colour("--line");
  if (top > HEAD) pen.fillRect(2 * MARGIN, top, WIDTH - 4 * MARGIN, 2);
  letter(pen, rank, 2 * MARGIN + 8, middle, { size: 40, fill: soft });
  avatar(pen, face, 180, middle, 38);
  pair(name, note, 240, "left", [550, 200]);
  pair(amount, working, WIDTH - 2 * MARGIN, "right", [180, 530]);
}

function draw(canvas, content) {
  const listHeight = content.rows.length * ROW;
  Object.assign(canvas, {
    width: WIDTH,
    height: HEAD + listHeight + 62 + content.foot.length * FOOT_LINE,
  });
  const pen = canvas.getContext("2d");
  head(pen, content);
  // A thick, round outline rounds the corners: iOS 15 has no roundRect.
  const card = [MARGIN + 36, HEAD + 36, WIDTH - 2 * MARGIN - 72, listHeight - 72];
  Object.assign(pen, {
    fillStyle: colour("--card"),
    strokeStyle: colour("--card"),
    lineWidth: 72,
    lineJoin: "round",
  });
  pen.fillRect(...card);
  pen.strokeRect(...card);
  for (const [index, each] of content.rows.entries()) row(pen, each, HEAD + index * ROW);
  for (const [index, line] of content.foot.entries()) {
    letter(pen, line, WIDTH / 2, HEAD + listHeight + 55 + index * FOOT_LINE, {
      size: 32,
      weight: 500,
      fill: colour("--pale"),
    });
  }
}

const all = (within, selector) => [...within.querySelectorAll(selector)];

// Reads a row of the list from an item on the end screen.
const rowOf = (item) => {
  const part = (selector) => textOf(item.querySelector(selector));
  const whom = part(".pay span").slice(part(".pay b").length).trim();
  return {
    rank: part(".rank"),
    face: item.querySelector(".avatar"),
    name: part(".name"),
    note: part(".name + small"),
    amount: part(".pay b, strong"),
    working: [whom, part(".pay small")].filter(Boolean).join(" · "),
  };
};

// Draws a game's picture, and returns the line of text that goes with it.
export function ofGame(canvas, result) {
  const { title, line } = result.dataset;
  draw(canvas, {
    title,
    crowned: all(result, ".winners .avatar"),
    headline: textOf(result.querySelector(".hero h2")),
    subline: all(result, ".hero h2 ~ p").map(textOf).join(" · "),
    rows: all(result, ".places li").map(rowOf),
    foot: all(result, ".awards p").map((award) => [...award.children].map(textOf).join(" · ")),
  });
  return `${title}: ${line}`;
}

// The same for the totals of the evening.
export function ofEvening(canvas, result) {
  const rows = all(result, ".evening li").map(rowOf);
  const [title, heading] = [result.dataset.group, textOf(result.querySelector(".evening h2"))];
  const [headline, subline] = heading.split(" · ");
  const crowned = rows.filter(({ amount }) => amount === rows[0].amount).map(({ face }) => face);
  draw(canvas, { title, crowned, headline, subline, rows, foot: ["Toepen"] });
  // The mark keeps a name that is written from right to left from turning its amount round.
  const totals = rows.map(
    ({ name, amount }) => `${name}${RIGHT_TO_LEFT.test(name) ? "\u200e" : ""} ${amount}`,
  );
  return `${title} · ${heading}: ${totals.join(", ")}`;
}
