/**
 * For screen readers: an unseen element over each of the game's controls, texts and cells.
 * The game alone decides what they hold and which has the focus. They only pass things on.
 */
const Reader = (() => {
  const { canvas } = Surface;
  const holder = document.getElementById("reader");
  const TAGS = { button: "button", switch: "button", textbox: "input", slider: "input" };
  /** These are named by a label, and the others by their text. */
  const LABELLED = /^(main|log|dialog|group|grid|table|textbox|slider|progressbar|combobox)$/;
  const elements = new Map();
  let mailbox;
  let focusId;
  /** Whether the page's focus follows the game's. It does after Tab, or once a screen reader has acted. */
  let isFollowing = false;

  /** Whether a dead key or an input method is putting a letter together in a text box. */
  let isComposing = false;
  /** Whether the page is giving a text box the focus only so that it can compose letters. */
  let isLendingFocus = false;

  const isBoxInDialog = (element) => element?.matches('[role="dialog"] [data-role="textbox"]') ?? false;

  /** A canvas composes no letters: ´ and e would give e. So in a dialog, where names are typed, the real box has the focus. */
  function lendFocus() {
    const box = elements.get(focusId);
    isLendingFocus = true;
    if (isBoxInDialog(box) && !Device.prefersTouch()) box.focus({ preventScroll: true });
    else if (!isBoxInDialog(box) && document.activeElement !== canvas) Surface.focus();
    isLendingFocus = false;
  }

  function create({ id, role }) {
    const element = document.createElement(TAGS[role] ?? "div");
    element.dataset.id = id;
    element.dataset.role = role;
    // Tab is the game's, so that there is one order of focus.
    if (!/^(speech|paragraph|row|cell|.*header)$/.test(role)) element.tabIndex = -1;
    if (role === "slider") element.type = "range";
    else if (role === "textbox") Object.assign(element, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    else if (role !== "speech") element.setAttribute("role", role);
    // The log speaks whatever is new in the status, which would otherwise be read out whole at each change.
    if (role === "status") element.setAttribute("aria-live", "off");
    elements.set(id, element);
    return element;
  }

  /** Whether more has been typed into the box than the game has seen. Its older text would then erase those letters. */
  function isAheadOfGame(box) {
    const seen = box.sent?.lastIndexOf(box.gameValue) ?? -1;
    box.sent = seen < 0 ? [] : box.sent.slice(seen);
    return box.sent.length > 1;
  }

  function describe(element, { role, name, place, value, selection, range, aria }) {
    const attributes = new Map(aria);
    if (LABELLED.test(role)) attributes.set("label", name);
    else if (role !== "row" && element.textContent !== name) element.textContent = name;
    if (role === "combobox") element.textContent = value ?? "";
    if (role === "progressbar" && range) attributes.set("valuenow", range[1]);
    for (const old of element.getAttributeNames()) {
      if (/^aria-(?!live)/.test(old) && !attributes.has(old.slice(5))) element.removeAttribute(old);
    }
    attributes.forEach((text, attribute) => element.setAttribute(`aria-${attribute}`, text));

    const [left, top, width, height] = place?.map((share) => `${100 * share}%`) ?? [];
    if (place) Object.assign(element.style, { position: "fixed", left, top, width, height });
    if (role === "slider" && range) Object.assign(element, { min: range[0], max: range[2], value: range[1] });
    if (role === "textbox") {
      element.gameValue = value ?? "";
      if (isComposing || isAheadOfGame(element)) return;
      if (element.value !== element.gameValue) element.value = element.gameValue;
      // Safari would give the box the focus for this.
      if (selection && document.activeElement === element) element.setSelectionRange(...selection.sort((a, b) => a - b));
    }
  }

  /** Elements are kept and changed, never made again, or a screen reader would lose its place. */
  function update(node, kept) {
    const old = elements.get(node.id);
    const element = old?.dataset.role === node.role ? old : create(node);
    kept.add(node.id);
    const { children, ...own } = node;
    const state = JSON.stringify(own);
    if (element.state !== state) describe(element, own);
    element.state = state;

    const wanted = children.map((child) => update(child, kept));
    const stays = new Set(wanted);
    for (const child of [...element.children]) if (!stays.has(child)) child.remove();
    wanted.forEach((child, place) => {
      if (element.children[place] !== child) element.insertBefore(child, element.children[place] ?? null);
    });
    return element;
  }

  function follow() {
    elements.get(focusId)?.focus({ preventScroll: !Surface.isLargerThanWindow() });
  }

  function ask(element, action, value = "") {
    if (action === "text") element.sent = [element.gameValue, ...element.sent, value];
    mailbox.request(element.dataset.id, action, value);
  }

  function passKey(event) {
    // What a screen's own keyboard or an input method types comes as an input event.
    // Safari sends the key that ends a composition after its end, and marks it only with this code.
    if (event.isComposing || event.keyCode === 229 || /^(Unidentified|Process|Dead)$/.test(event.key)) return;
    // A slider moves by itself, and that too comes as input.
    if (event.target.type === "range" && /^(Arrow|Home|End)/.test(event.key)) return;
    if (!canvas.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
  }

  holder.addEventListener("keydown", passKey);
  holder.addEventListener("keyup", passKey);
  holder.addEventListener("click", ({ target }) => ask(target, "click"));
  holder.addEventListener("input", ({ target, inputType }) => {
    // Firefox fires a composition's last input event after compositionend, which has already sent its text as keys.
    const isComposition = isComposing || inputType === "insertCompositionText";
    // A screen's own keyboard composes whole words, which must show as they are typed.
    if (isComposition && !Device.prefersTouch()) return;
    ask(target, target.type === "range" ? "number" : "text", target.value);
  });
  holder.addEventListener("compositionstart", () => (isComposing = true));
  holder.addEventListener("compositionend", ({ target, data }) => {
    isComposing = false;
    if (Device.prefersTouch()) return ask(target, "text", target.value);
    // As keys, the letters keep their place among those that the game has yet to see.
    target.value = target.gameValue;
    for (const key of data) {
      for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { key }));
    }
  });

  // TalkBack and ChromeVox explore by touch only what can be touched. So these elements can, and pass a real finger on
  // to the canvas. A text box in a dialog keeps it, which brings up the device's own keyboard, with its own alphabet.
  const setTouchable = (on) => holder.classList.toggle("touchable", on);
  setTouchable(matchMedia("(any-pointer: coarse)").matches);
  addEventListener("pointermove", ({ pointerType }) => pointerType !== "touch" && setTouchable(false), true);
  addEventListener("pointerdown", ({ pointerType }) => pointerType === "touch" && setTouchable(true), true);
  holder.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse" || isBoxInDialog(event.target)) return;
    canvas.setPointerCapture(event.pointerId);
    canvas.dispatchEvent(new PointerEvent("pointerdown", event));
  });
  // Otherwise the tap would also click the element, or give it the focus.
  holder.addEventListener("touchend", (event) => !isBoxInDialog(event.target) && event.cancelable && event.preventDefault());

  // To the game, the canvas has the focus for as long as one of these elements has.
  canvas.addEventListener("blur", (event) => holder.contains(event.relatedTarget) && event.stopImmediatePropagation());
  holder.addEventListener("focusin", ({ target }) => {
    isFollowing ||= !isLendingFocus && !isBoxInDialog(target);
    canvas.dispatchEvent(new FocusEvent("focus"));
    if (target.dataset.id !== focusId) ask(target, "focus");
  });
  canvas.addEventListener("keydown", ({ key }) => (isFollowing ||= key === "Tab"));
  canvas.addEventListener("pointerdown", () => (isFollowing = false));
  canvas.addEventListener("pointerup", lendFocus);

  return {
    connect(game) {
      mailbox = game;
    },

    /** Whether the keys go to the game. */
    hasKeys: () => document.activeElement === canvas || holder.contains(document.activeElement),

    show(json, focus) {
      const [hadKeys, kept] = [Reader.hasKeys(), new Set()];
      const root = update(JSON.parse(json), kept);
      if (!root.isConnected) holder.replaceChildren(root);
      for (const id of elements.keys()) if (!kept.has(id)) elements.delete(id);
      const hasMoved = focus !== focusId;
      focusId = focus;
      if (isFollowing && hadKeys && (hasMoved || !Reader.hasKeys())) follow();
      else if (!isFollowing && hadKeys) lendFocus();
    },
  };
})();
