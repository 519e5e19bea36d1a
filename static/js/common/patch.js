// Makes an element on the page like another, changing only what differs. Whatever goes on existing
// is the same element afterwards, so the focus, the scrolling, an open sheet or <details>, what was
// typed and what was ticked all stay. A part marked `data-stays` is left wholly as it is.

// Makes `element` like `wanted`, which it uses up. With `refill`, a field that is given another
// value shows it in place of what was typed there, unless it has the focus.
export function patch(element, wanted, options) {
  for (const step of stepsToPatch(element, wanted, options)) step();
}

// The steps of such a patch, to be taken later. Finding them is most of the work.
export function stepsToPatch(element, wanted, options = {}) {
  if (element.hasAttribute("data-stays")) return [];
  const pairs = pairChildren(element, wanted);
  const steps = attributeSteps(element, wanted, options);
  if (!isArranged(element, wanted, pairs))
    steps.push(() => arrangeChildren(element, wanted, pairs));
  for (const [child, own] of pairs) {
    if (!own.isEqualNode(child)) steps.push(...stepsToPatch(own, child, options));
  }
  return steps;
}

function attributeSteps(element, wanted, { refill }) {
  function take(name) {
    const value = wanted.getAttribute(name);
    if (value === null) return name === "open" || element.removeAttribute(name);
    element.setAttribute(name, value);
    const isField = name === "value" && element instanceof HTMLInputElement;
    if (refill && isField && element !== document.activeElement) element.value = value;
  }
  return [...new Set([...element.getAttributeNames(), ...wanted.getAttributeNames()])]
    .filter((name) => element.getAttribute(name) !== wanted.getAttribute(name))
    .map((name) => () => take(name));
}

// Not `.id`, which in a form is its field of that name.
const idOf = (element) => element.getAttribute("id");
const kindOf = (element) => `${element.nodeName} ${idOf(element) ?? element.classList[0]}`;

// Finds the element that is surely this one: by its id, or because nothing in it has changed.
function sameAmong(elements, wanted) {
  const id = idOf(wanted);
  for (const own of elements) {
    const isSame = id ? idOf(own) === id : own.isEqualNode(wanted);
    if (isSame && own.nodeName === wanted.nodeName) return own;
  }
}

// Maps each child of `wanted` to the child of `element` that is to become it, if there is one.
// First come those that are surely the same. Each of the rest takes the first of its kind that
// stands in the same gap between those.
function pairChildren(element, wanted) {
  const pairs = new Map();
  const free = new Set(element.children);
  function pair(child, own) {
    if (free.delete(own)) pairs.set(child, own);
  }
  for (const child of wanted.children) pair(child, sameAmong(free, child));
  let next = element.firstElementChild;
  for (const child of wanted.children) {
    let own = pairs.has(child) ? null : next;
    while (free.has(own) && kindOf(own) !== kindOf(child)) own = own.nextElementSibling;
    pair(child, own);
    if (pairs.has(child)) next = pairs.get(child).nextElementSibling;
  }
  return pairs;
}

// Whether the children of `element` stand as they should, with the right text between them.
const isArranged = ({ childNodes }, wanted, pairs) =>
  childNodes.length === wanted.childNodes.length &&
  [...wanted.childNodes].every((child, index) =>
    pairs.has(child)
      ? pairs.get(child) === childNodes[index]
      : child.isEqualNode(childNodes[index]),
  );

// An element that is moved loses the focus, and closes if it is a popover.
const mustNotMove = (element) =>
  element.contains(document.activeElement) || (element.popover && element.matches(":popover-open"));

// Gives `element` the children of `wanted` in their order, with its own wherever `pairs` has one.
function arrangeChildren(element, wanted, pairs) {
  const staying = new Set(pairs.values());
  for (const own of [...element.children]) if (!staying.has(own)) own.remove();
  let next = element.firstChild;
  function passOver() {
    const node = next;
    next = node.nextSibling;
    return node;
  }
  for (const child of [...wanted.childNodes]) {
    const own = pairs.get(child);
    if (own) {
      while (!staying.has(next)) passOver().remove();
      while (next !== own && mustNotMove(own)) element.append(passOver());
      if (next === own) passOver();
      else element.insertBefore(own, next);
    } else if (child instanceof Text && next instanceof Text) {
      const text = passOver();
      if (text.data !== child.data) text.replaceWith(child);
    } else {
      element.insertBefore(child, next);
    }
  }
  while (next) passOver().remove();
}
