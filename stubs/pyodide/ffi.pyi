from typing import Literal, TypeVar, final

_T = TypeVar("_T")

@final
class JsNull:  # JavaScript's null, which is not None
    def __bool__(self) -> Literal[False]: ...

class JsException(Exception):
    name: str

def create_proxy(value: _T) -> _T: ...
def to_js(value: object) -> object: ...
