"""TensorFlow's data types, under the names that its Python API gives them."""

import re

# By DataType number. Listed here because the installed TensorBoard may be older than the writer.
_DTYPES = (
    "invalid float32 float64 int32 uint8 int16 int8 string complex64 int64 bool qint8 quint8 qint32 bfloat16 qint16 "  # noqa: SIM905
    "quint16 uint16 complex128 float16 resource variant uint32 uint64 float8_e5m2 float8_e4m3fn float8_e4m3fnuz "
    "float8_e4m3b11fnuz float8_e5m2fnuz int4 uint4 int2 uint2".split()
)


_REFERENCE = 100  # is added to the number for a reference to that type


def dtype_name(number: int) -> str:
    return _DTYPES[number % _REFERENCE] if 0 <= number % _REFERENCE < len(_DTYPES) else f"dtype {number}"


def element_bytes(dtype: str) -> int | None:
    """None for strings, resources and variants, whose size the type does not fix."""
    bits = re.match(r"[a-z]+(\d+)", dtype)
    return 1 if dtype == "bool" else max(int(bits[1]) // 8, 1) if bits else None
