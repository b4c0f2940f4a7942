# The part of the browser that the page uses. Add a name here before using it.
from asyncio import Future
from collections.abc import Callable, Iterable, Iterator

from pyodide.ffi import JsNull

class EventTarget:
    def addEventListener(self, kind: str, handler: Callable[..., None], capture: bool) -> None: ...

class Event:
    type: str
    target: Element
    detail: int
    persisted: bool
    def preventDefault(self) -> None: ...
    def stopPropagation(self) -> None: ...

class KeyboardEvent(Event):
    key: str
    code: str
    repeat: bool
    altKey: bool
    ctrlKey: bool
    metaKey: bool
    shiftKey: bool

class PointerEvent(Event):
    clientX: float
    clientY: float
    button: int
    isPrimary: bool
    pointerType: str

class StorageEvent(Event):
    key: str | JsNull

class Attr:
    value: str

class Text:
    data: str

class Style:
    cssText: str
    width: str
    def setProperty(self, name: str, value: object) -> None: ...

class Rectangle:
    top: float
    height: float

class Buffer:
    def to_bytes(self) -> bytes: ...

class File:
    size: int
    name: str
    @classmethod
    def new(cls, parts: object, name: str, *, type: str) -> File: ...
    def slice(self, start: int, end: int) -> File: ...
    def arrayBuffer(self) -> Future[Buffer]: ...

class Files:
    def item(self, index: int) -> File | JsNull: ...

# One class for every kind of element. Lookups inside our own templates are taken to succeed.
class Element(EventTarget):
    id: str
    localName: str
    className: str
    textContent: str
    hidden: bool
    open: bool
    checked: bool
    type: str
    value: str
    href: str
    download: str
    media: str
    scrollTop: int
    offsetHeight: int
    offsetParent: Element | JsNull
    style: Style
    files: Files
    content: Element
    children: Iterable[Element]
    firstElementChild: Element
    firstChild: Text
    def getAttribute(self, name: str) -> str: ...
    def getAttributeNode(self, name: str) -> Attr: ...
    def setAttribute(self, name: str, value: object) -> None: ...
    def removeAttribute(self, name: str) -> None: ...
    def toggleAttribute(self, name: str, present: bool) -> None: ...
    def matches(self, selector: str) -> bool: ...
    def closest(self, selector: str) -> Element | JsNull: ...
    def querySelector(self, selector: str) -> Element: ...
    def querySelectorAll(self, selector: str) -> Iterator[Element]: ...
    def cloneNode(self, deep: bool) -> Element: ...
    def append(self, *children: Element) -> None: ...
    def appendChild(self, child: Element) -> Element: ...
    def replaceChildren(self, *children: Element) -> None: ...
    def remove(self) -> None: ...
    def insertRow(self) -> Element: ...
    def insertCell(self) -> Element: ...
    def getBoundingClientRect(self) -> Rectangle: ...
    def scrollIntoView(self, *, block: str = ...) -> None: ...
    def focus(self, *, preventScroll: bool = ...) -> None: ...
    def blur(self) -> None: ...
    def click(self) -> None: ...
    def select(self) -> None: ...
    def showModal(self) -> None: ...
    def close(self) -> None: ...
    def setCustomValidity(self, message: str) -> None: ...
    def reportValidity(self) -> bool: ...

class Document(Element):
    activeElement: Element
    def getElementById(self, element_id: str) -> Element | JsNull: ...
    def createElement(self, tag: str) -> Element: ...

class Storage:
    def getItem(self, key: str) -> str | JsNull: ...
    def setItem(self, key: str, text: object) -> None: ...
    def removeItem(self, key: str) -> None: ...

class Function:
    def bind(self, this: object, *arguments: object) -> Function: ...

class TextDecoder:
    decode: Function
    @classmethod
    def new(cls) -> TextDecoder: ...

class Location:
    origin: str
    pathname: str
    search: str
    hash: str
    def reload(self) -> None: ...

class History:
    state: object
    def pushState(self, state: str, unused: str, url: str) -> None: ...
    def replaceState(self, state: str, unused: str, url: str) -> None: ...

class Clipboard:
    def writeText(self, text: str) -> Future[None]: ...

class Navigator:
    standalone: bool
    maxTouchPoints: int
    clipboard: Clipboard
    def canShare(self, *, files: object) -> bool: ...
    def share(self, *, text: str = ..., url: str = ..., files: object = ...) -> Future[None]: ...

class URL:
    @staticmethod
    def createObjectURL(file: File) -> str: ...
    @staticmethod
    def revokeObjectURL(url: str) -> None: ...

class JSON:
    @staticmethod
    def parse(text: str) -> object: ...
    @staticmethod
    def stringify(value: object, keys: object = ...) -> str: ...

class Object:
    toString: Function
    @classmethod
    def new(cls) -> Object: ...
    @staticmethod
    def keys(value: object) -> object: ...

class Window(EventTarget):
    scrollY: float
    innerHeight: int
    def scrollTo(self, x: float, y: float) -> None: ...

window: Window
document: Document
location: Location
history: History
navigator: Navigator
