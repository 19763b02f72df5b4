// Without this script, and in print, each card simply follows its paragraph.
document.documentElement.classList.add("floating-cards");

const MARGIN = 8;
// Long enough to cross a line or two of text on the way into a card.
const HOVER_DELAY_MS = 150;
let openCard = null;
let openSentence = null;
let timer;

function show(sentence) {
  clearTimeout(timer);
  openCard?.classList.remove("open");
  openSentence = sentence;
  openCard = sentence && document.getElementById(`${sentence.id}-advice`);
  if (!openCard) return;
  openCard.classList.add("open");
  const box = sentence.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = openCard;
  const left = Math.min(box.left, document.documentElement.clientWidth - width - MARGIN);
  const goesAbove = box.bottom + height + MARGIN > innerHeight && box.top > height + MARGIN;
  const top = goesAbove ? box.top - height - MARGIN : box.bottom + MARGIN;
  openCard.style.left = `${scrollX + Math.max(left, MARGIN)}px`;
  openCard.style.top = `${scrollY + top}px`;
}

const focusedSentence = () => document.activeElement.closest(".hard");

// Not `mouseover`, which also fires when the keyboard scrolls the page under a resting pointer.
document.addEventListener("mousemove", ({ target }) => {
  clearTimeout(timer);
  if (target.closest(".card")) return;
  timer = setTimeout(show, HOVER_DELAY_MS, target.closest(".hard"));
});
// The browser scrolls to what has the focus only after these events.
for (const type of ["focusin", "hashchange"]) {
  addEventListener(type, () => requestAnimationFrame(() => show(focusedSentence())));
}
addEventListener("keydown", ({ key }) => key === "Escape" && show(null));
// A phone also resizes the page whenever its address bar slides in or out.
addEventListener("resize", () => show(openSentence));
