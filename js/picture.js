// Draws the saved board and scores while Python loads. It is a picture: it knows no rules.
const byId = (id) => document.getElementById(id);
const copyOf = (name) => byId(`${name}-template`).content.firstElementChild.cloneNode(true);

// If it is damaged, Python will say so.
function stored(key) {
  const value = optional(() => JSON.parse(localStorage.getItem(`twenty48:${key}`)));
  return value?.v === 1 ? value : {};
}

const place = location.hash.slice(1) || `own=${stored("settings").size ?? 4}`;
const onStarter = stored(`probe:early:${place}`).now;

function savedPosition() {
  // A link to practice or a race that was followed, not reloaded, may start afresh.
  if (/^#(board|race)=/.test(location.hash) && !history.state) return;
  return stored(`game:${stored(`slot:${place}`).current}`).play?.now ?? onStarter;
}

function drawNumber(id, value) {
  // Intl is slow to start.
  byId(id).textContent = String(value).replace(/\B(?=(\d{3})+$)/g, language.thousandsMark);
  byId(id).style.setProperty("--length", byId(id).textContent.length);
}

function drawBoard(powers, size) {
  const board = byId("board");
  board.dataset.size = size;
  let row;
  powers.forEach((power, index) => {
    if (index % size === 0) row = board.querySelector("tbody").insertRow();
    const cell = row.appendChild(copyOf("cell"));
    if (!power) return;
    const value = String(2n ** BigInt(power));
    cell.dataset.cell = cell.firstChild.textContent = value;
    const tile = board.querySelector(".tiles").appendChild(copyOf("tile"));
    tile.style.transform = `translate(${100 * (index % size)}%, ${100 * Math.floor(index / size)}%)`;
    const face = tile.appendChild(copyOf("face"));
    face.textContent = value;
    Object.assign(face.dataset, { power, digits: value.length });
  });
}

// A position is stored as its score, and two hex digits for each cell's power of two.
const POSITION = /^(?<score>\d+):(?<cells>[0-9a-f]{18,128})$/;
const EMPTY_BOARD = { score: "0", cells: "00".repeat(16) };
const saved = POSITION.exec(savedPosition())?.groups;
const { score, cells } = saved ?? EMPTY_BOARD;
const powers = cells.match(/../g).map((pair) => parseInt(pair, 16));
const size = Math.round(Math.sqrt(powers.length));
drawBoard(powers, size);
drawNumber("score", BigInt(score));
drawNumber("best", Number(stored(`best:${size}`).score) || (onStarter ? score : 0));
byId("to-how-to-play").hidden = Boolean(saved); // Python knows whether the rules are still news
if (saved) waiting.takeOneMove(stored("settings").letters ?? "wasd");
