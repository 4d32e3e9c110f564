// Makes elements look like others with as few changes as it can, so that the focus and what is scrolled stay.

/**
 * @param {Element} shown @param {Element} wanted It is used up.
 * @param {string | undefined} focus A selector for the control that has the focus, and for the parts that hold it.
 * @returns {void}
 */
export function morphChildren(shown, wanted, focus) {
  const before = [...shown.childNodes];
  const after = [...wanted.childNodes];
  // What holds the focus is matched first, since it must not be replaced when something appears in front of it.
  const focused = focus ? before.findIndex((node) => node.contains(document.activeElement)) : -1;
  const match = focus && focused >= 0 ? after.findIndex((node) => holds(node, focus)) : -1;
  if (match < 0) {
    morphList(shown, before, after, null, undefined);
  } else {
    morphList(shown, before.slice(0, focused), after.slice(0, match), before[focused], undefined);
    morphList(shown, before.slice(focused), after.slice(match), null, focus);
  }
}

/** @param {Node} node @param {string} selector @returns {boolean} */
function holds(node, selector) {
  return node instanceof Element && (node.matches(selector) || node.querySelector(selector) !== null);
}

/**
 * @param {Element} parent @param {ChildNode[]} before @param {ChildNode[]} after
 * @param {Node | null} end New nodes go in front of it. @param {string | undefined} focus @returns {void}
 */
function morphList(parent, before, after, end, focus) {
  after.forEach((wanted, index) => {
    if (index < before.length) morph(before[index], wanted, focus);
    else parent.insertBefore(wanted, end);
  });
  for (const surplus of before.slice(after.length)) surplus.remove();
}

/** @param {ChildNode} shown @param {ChildNode} wanted @param {string | undefined} focus @returns {void} */
function morph(shown, wanted, focus) {
  if (shown.nodeName !== wanted.nodeName) {
    shown.replaceWith(wanted);
  } else if (shown instanceof Element && wanted instanceof Element) {
    if (shown === document.activeElement) keepFocusable(shown, wanted);
    for (const name of shown.getAttributeNames()) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
    for (const { name, value } of wanted.attributes) if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
    // A part is filled by itself.
    if (!wanted.hasAttribute("data-part")) morphChildren(shown, wanted, focus);
  } else if (shown.nodeValue !== wanted.nodeValue) {
    shown.nodeValue = wanted.nodeValue;
  }
}

/** A button is really disabled only once the focus has left it. @param {Element} shown @param {Element} wanted @returns {void} */
function keepFocusable(shown, wanted) {
  if (wanted.hasAttribute("disabled")) {
    wanted.removeAttribute("disabled");
    wanted.setAttribute("aria-disabled", "true");
  }
  const isControl = wanted.matches("button, input, textarea, [tabindex]");
  if (!isControl && shown.hasAttribute("tabindex")) wanted.setAttribute("tabindex", "-1");
}
