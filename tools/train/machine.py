"""How the inner loops are compiled."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from llvmlite import ir  # type: ignore[import-untyped]
from numba import njit, types
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])


class _Compiler(Protocol):
    def __call__(self, function: Function, /) -> Function: ...


_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "fastmath": {"reassoc"},
    "nogil": True,
}

# For functions that allocate nothing, and so need not count references to their arrays.
kernel: _Compiler = njit(**_OPTIONS)
inlined: _Compiler = njit(**_OPTIONS, forceinline=True)


@intrinsic
def _prefetch(typing_context: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        address, word = builder.gep(data, [arguments[1]]), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, word, word, word])
        function = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind)
        builder.call(function, [address, word(0), word(3), word(1)])  # read, keep close, data

    return types.void(array, types.int64), generate


# Starts to load `array[index]` without waiting for it.
prefetch: Callable[[Any, int], None] = _prefetch  # type: ignore[assignment]
