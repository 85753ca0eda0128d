"""Bytes in, the subject packages' types out: one module or package per file format."""

# Once glibc has freed a block this large, it reuses smaller ones instead of mapping each anew.
# Readers that stream then take between a third and two thirds of the time.
bytes(16 << 20)
