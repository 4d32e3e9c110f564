// Makes elements look like others with as few changes as it can, so that the focus and what is scrolled stay.

const ID_ATTRIBUTES = ["data-field", "data-press", "data-target"];

/** @param {Element} shown @param {Element} wanted It is used up. @returns {void} */
export function morphChildren(shown, wanted) {
  const before = [...shown.childNodes];
  const after = [...wanted.childNodes];
  // What holds the focus is matched first, since it must not be replaced when something appears in front of it.
  const focused = before.findIndex((node) => node.contains(document.activeElement));
  const match = focused < 0 ? -1 : after.findIndex(holdsSameControl);
  if (match < 0) {
    morphList(shown, before, after, null);
  } else {
    morphList(shown, before.slice(0, focused), after.slice(0, match), before[focused]);
    morphList(shown, before.slice(focused), after.slice(match), null);
  }
}

/** @param {Node} node @returns {boolean} Whether it is or holds the control that has the focus. */
function holdsSameControl(node) {
  const focused = document.activeElement;
  const attribute = ID_ATTRIBUTES.find((name) => focused?.hasAttribute(name));
  if (!attribute || !(node instanceof Element)) return false;
  const selector = `[${attribute}="${focused?.getAttribute(attribute)}"]`;
  return node.matches(selector) || node.querySelector(selector) !== null;
}

/**
 * @param {Element} parent @param {ChildNode[]} before @param {ChildNode[]} after
 * @param {Node | null} end New nodes go in front of it. @returns {void}
 */
function morphList(parent, before, after, end) {
  after.forEach((wanted, index) => {
    if (index < before.length) morph(before[index], wanted);
    else parent.insertBefore(wanted, end);
  });
  for (const surplus of before.slice(after.length)) surplus.remove();
}

/** @param {ChildNode} shown @param {ChildNode} wanted @returns {void} */
function morph(shown, wanted) {
  if (shown.nodeName !== wanted.nodeName) {
    shown.replaceWith(wanted);
  } else if (shown instanceof Element && wanted instanceof Element) {
    for (const name of shown.getAttributeNames()) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
    for (const { name, value } of wanted.attributes) if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
    // A part is filled by itself.
    if (!wanted.hasAttribute("data-part")) morphChildren(shown, wanted);
  } else if (shown.nodeValue !== wanted.nodeValue) {
    shown.nodeValue = wanted.nodeValue;
  }
}
