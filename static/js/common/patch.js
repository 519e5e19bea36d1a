// Makes an element like another, changing only what differs. htmx can do that too, but takes longer
// than a slow phone has for a tap.

export function patch(node, wanted) {
  if (node instanceof Text) return node.replaceWith(wanted);
  for (const name of node.getAttributeNames()) {
    if (name !== "open" && !wanted.hasAttribute(name)) node.removeAttribute(name); // a sheet stays open
  }
  for (const name of wanted.getAttributeNames()) {
    if (node.getAttribute(name) !== wanted.getAttribute(name))
      node.setAttribute(name, wanted.getAttribute(name));
  }
  let next = node.firstChild;
  for (const child of [...wanted.childNodes]) {
    const own = counterpart(child, next);
    if (own) {
      removeUpTo(next, own);
      next = own.nextSibling;
      if (!own.isEqualNode(child)) patch(own, child);
    } else {
      node.insertBefore(child, next);
    }
  }
  removeUpTo(next, null);
}

const kindOf = (node) => `${node.nodeName} ${node.id || node.classList?.[0]}`;

// Among `first` and what follows it. A text is not worth skipping elements for.
function counterpart(wanted, first) {
  if (wanted instanceof Text) return first instanceof Text && first;
  let node = first;
  while (node && kindOf(node) !== kindOf(wanted)) node = node.nextSibling;
  return node;
}

function removeUpTo(first, end) {
  for (let node = first, next; node !== end; node = next) {
    next = node.nextSibling;
    node.remove();
  }
}
