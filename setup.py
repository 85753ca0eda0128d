"""Compiles protos/ to one descriptor set. Everything else is declared in pyproject.toml.

Generated `_pb2` modules would pin the protobuf runtime and clash with TensorFlow's symbols.
"""

from pathlib import Path

from grpc_tools import protoc
from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithSchemas(build_py):
    def run(self) -> None:
        super().run()
        target = Path("." if self.editable_mode else self.build_lib, "tb_memplugin/formats/schemas.desc")
        sources = sorted(path.name for path in Path("protos").glob("*.proto"))
        if protoc.main(["protoc", "-Iprotos", "-Iprotos/imports", f"-o{target}", *sources]):
            raise RuntimeError("protoc could not compile protos/")


setup(cmdclass={"build_py": BuildWithSchemas})
