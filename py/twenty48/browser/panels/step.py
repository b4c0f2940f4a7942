"""The player's step on the ladder, as Learn and Records both show it."""

from js import document
from twenty48.browser.board import face
from twenty48.browser.dom import Id, by_id, changes, copy_of
from twenty48.game.records.ladder import RECENT, Step
from twenty48.words import path as words


def draw_step(holder: Id, step: Step) -> None:
    if not changes(holder, "step", step):
        return
    shown = copy_of("step-template")
    shown.querySelector(".badge").append(face(step.goal))
    shown.querySelector("small").textContent = words.place(step.goal)
    shown.querySelector("strong").textContent = words.aim(step.goal)
    shown.querySelector("p").textContent = words.record(step)
    goes = ["made" if is_made else "missed" for is_made in step.recent]
    for go in goes + ["to-come"] * (RECENT - len(goes)):
        shown.querySelector(".goes").appendChild(document.createElement("i")).className = go
    by_id(holder).replaceChildren(shown)
