// The friend's side of a nearby game. Whatever comes from the host or from a person
// is only ever set as text.

import { Board, pieceImage } from "./board.js";
import { Link } from "./link.js";

const $ = id => document.getElementById(id);
const words = await (await fetch("words.json")).json();
const secret = location.hash.slice(1).toUpperCase();

const DIALS_BEFORE_SAVING = 3;

let link, state, receivedAt, down = true, unconfirmed, question, savedGame, failedDials = 0;

// The token is the key to the seat. A private tab may have no storage.
const storage = {
	get(key) { try { return localStorage.getItem(key); } catch { return history.state?.[key]; } },
	set(key, value) { try { localStorage.setItem(key, value); } catch { history.replaceState({ ...history.state, [key]: value }, ""); } },
};

function connect(name) {
	const fresh = [...crypto.getRandomValues(new Uint8Array(16))].map(byte => byte.toString(16).padStart(2, "0")).join("");
	const token = storage.get(`token ${secret}`) || fresh;
	storage.set(`token ${secret}`, token);
	storage.set("name", name);
	link?.close();
	link = new Link({ secret, token, name }, hear);
	$("answer").textContent = words.connecting;
	$("join").disabled = true;
}

function hear(message) {
	switch (message.type) {
	case "waiting":
		$("answer").textContent = words.waiting;
		break;
	case "refused":
		if (state?.outcome) break; // the host has gone on to another game, and this one's PGN is still here
		$("answer").textContent = message.says;
		$("door").hidden = $("join").disabled = false;
		$("game").hidden = true;
		break;
	case "down":
		down = true;
		$("answer").textContent = words.connecting;
		if (state) draw();
		saveIfHostLeft();
		break;
	case "state":
		follow(message.state);
	}
}

function isUnsaved() {
	return state?.outcome && savedGame !== state.game;
}

// The page comes from the host and cannot be loaded again once that has left, so the PGN is saved then.
function saveIfHostLeft() {
	if (!document.hidden && ++failedDials >= DIALS_BEFORE_SAVING && isUnsaved()) $("pgn").click();
}

function follow(next) {
	failedDials = 0;
	const declined = state?.asked?.by === next.you && !next.asked && next.at === state.at && !next.outcome === !state.outcome;
	// The host takes a move only in answer to its present state, so this is never a second time.
	if (down && unconfirmed?.at === next.at) link.send(unconfirmed);
	if (next.at !== state?.at || next.outcome) question = null;
	if (declined) next.page.says = next.outcome ? `${next.page.says} · ${words.declined}` : words.declined;
	[state, receivedAt, down] = [next, performance.now(), false];
	if (state.outcome && state.at !== link.told) link.send({ type: "ping", game: state.game });
	link.told = state.outcome && state.at;
	storage.set("ended", state.outcome ? JSON.stringify({ secret, state }) : "");
	showGame();
}

function showGame() {
	$("door").hidden = true;
	$("game").hidden = false;
	draw();
}

function act(type, move) {
	const message = { type, move, at: state.at, game: state.game };
	if (move) unconfirmed = message;
	question = null;
	link.send(message);
	draw();
}

function button(label, onclick, className = "") {
	return Object.assign(document.createElement("button"), { textContent: label, onclick, className });
}

function ask(text, ...buttons) {
	const row = document.createElement("div");
	row.append(...buttons);
	return [Object.assign(document.createElement("p"), { textContent: text, hidden: !text }), ...(buttons.length ? [row] : [])];
}

function show(card) {
	question = card;
	draw();
}

function nameOf(letter) {
	if (!letter) return words.empty;
	const roles = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };
	return words[`${letter < "a" ? "white" : "black"} ${roles[letter.toLowerCase()]}`];
}

const board = new Board($("board"), nameOf, moves => {
	if (moves.length === 1) return act("move", moves[0]);
	show([...ask("", ...moves.map(move => {
		const letter = state.you ? move[4] : move[4].toUpperCase(), choice = button("", () => act("move", move), "piece");
		choice.setAttribute("aria-label", nameOf(letter));
		choice.append(pieceImage(letter));
		return choice;
	})), button(words.cancel, () => show(null))]);
});

function cover() {
	if (down) return state.outcome ? null : ask(words.down);
	if (!state.page.asks) return question;
	return ask(state.page.asks, button(words.decline, () => act("decline")), button(words.accept, () => act(state.asked.verb), "main"));
}

function draw() {
	const { page, you, outcome } = state, card = cover();
	board.show({ ...page, legal: down ? [] : page.legal }, you === 1);
	$("cover").hidden = !card;
	$("cover").firstChild.replaceChildren(...card ?? []);
	$("says").textContent = down && outcome ? `${page.says} · ${words.gone}` : page.says;
	$("moves").replaceChildren(...page.san.map(text => Object.assign(document.createElement("li"), { textContent: text })));
	$("moves").scrollLeft = $("moves").scrollWidth;
	for (const [id, side] of [["near", you], ["far", 1 - you]]) {
		$(id).querySelector("b").textContent = state.names[side];
		$(id).querySelector("img").src = `pieces/${"wb"[side]}K.svg`;
	}
	const mayClaim = page.may.includes("claim");
	for (const [id, shown] of Object.entries({ takeback: !outcome, draw: !outcome && !mayClaim, claim: mayClaim, resign: !outcome, rematch: outcome, pgn: outcome })) {
		$(id).hidden = !shown;
		$(id).disabled = down || id !== "resign" && !page.may.includes(id);
	}
	if (outcome) $("pgn").href = `data:application/x-chess-pgn;charset=utf-8,${encodeURIComponent(page.pgn)}`;
	drawClocks();
}

// A reading is rounded up, so that it shows zero only when the flag has fallen.
function clockText(ms) {
	if (ms <= 9900) return `0:0${(Math.ceil(ms / 100) / 10).toFixed(1)}`;
	const seconds = Math.ceil(ms / 1000), two = n => String(Math.floor(n) % 60).padStart(2, "0");
	return (seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`) + `:${two(seconds)}`;
}

function drawClocks() {
	for (const [id, side] of state ? [["near", state.you], ["far", 1 - state.you]] : []) {
		const clock = $(id).querySelector("time"), running = state.running && !down && side === state.page.turn;
		const left = Math.max(state.clocks[side] - (running ? performance.now() - receivedAt : 0), 0);
		clock.hidden = !state.base;
		clock.className = (running ? "running" : "") + (left <= 10000 ? " low" : "");
		if (clock.textContent !== clockText(left)) clock.textContent = clockText(left);
	}
}

document.documentElement.lang = words.language;
for (const element of document.querySelectorAll("[data-word]")) element.textContent = words[element.dataset.word];
for (const verb of ["takeback", "draw", "claim", "rematch"]) $(verb).onclick = () => act(verb);
$("resign").onclick = () => show(ask(words.sure, button(words.cancel, () => show(null)), button(words.resign, () => act("resign"), "main")));
$("door").onsubmit = event => {
	event.preventDefault();
	connect($("name").value.trim());
};
onhashchange = () => location.reload(); // another game's code was scanned
setInterval(drawClocks, 100);
$("name").value = storage.get("name") ?? "";
$("door").hidden = false;
if (storage.get(`token ${secret}`) && $("name").value) connect($("name").value);
$("pgn").onclick = () => { savedGame = state.game; };
onbeforeunload = event => {
	if (down && isUnsaved()) event.preventDefault();
};
// A finished game outlasts a reload while the host serves another.
const ended = JSON.parse(storage.get("ended") || "null");
if (ended?.secret === secret) {
	[state, receivedAt] = [ended.state, performance.now()];
	showGame();
}
